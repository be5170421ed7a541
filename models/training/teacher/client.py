"""Asks for JSON over the OpenAI chat API: a few requests at a time, patiently, and never twice for one answer."""

import asyncio
import random
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any, TypeVar

import httpx
import msgspec
from xxhash import xxh3_128_hexdigest

from turnstate.models.training.teacher.answers import Answer, Answers
from turnstate.models.training.teacher.endpoint import KEY_VARIABLE, Endpoint
from turnstate.schemas.errors import TurnstateError

MAX_ANSWER_TOKENS = 4096
MAX_RESPONSE_BYTES = 1 << 20
MAX_WAIT_SECONDS = 900
FIRST_BACKOFF_SECONDS = 1.0
_ATTEMPTS = 8
_FEW_ATTEMPTS = 3  # where the fault is probably not one that passes
_BUSY = (408, 409, 429, 502, 503, 504, 529)
_REMINDER = "\n\nAnswer with nothing but JSON that fits the schema."
_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)

Item = TypeVar("Item")
Result = TypeVar("Result")


class NoAnswerError(Exception):
    """One request came to nothing, and others may succeed. The message completes "A request was …"."""


class TooLongError(NoAnswerError):
    """A shorter request may succeed."""


@dataclass
class Usage:
    requests: int = 0
    reused: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __str__(self) -> str:
        spent = f"{self.requests:,} requests, {self.prompt_tokens:,} tokens in and {self.completion_tokens:,} out"
        return spent + (f", {self.reused:,} earlier answers reused" if self.reused else "")


class _Message(msgspec.Struct):
    content: str | None = None
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Tokens(msgspec.Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]
    usage: _Tokens | None = None


class Client:
    def __init__(self, endpoint: Endpoint, answers: Answers, note: Callable[[str], None]) -> None:
        self.endpoint, self.usage = endpoint, Usage()
        self._answers, self._note = answers, note
        self._settings: dict[str, Any] = {"temperature": 0, "max_completion_tokens": MAX_ANSWER_TOKENS}
        self._quiet_until = 0.0
        self._reached = False
        self._http: httpx.AsyncClient

    def map(self, work: Callable[[Item], Awaitable[Result]], items: Sequence[Item]) -> list[Result]:
        """Run `work`, which may call `ask`, on a limited number of items at a time."""
        results: dict[int, Result] = {}
        waiting = iter(enumerate(items))
        stops: list[TurnstateError] = []

        async def serve() -> None:
            for index, item in waiting:
                try:
                    results[index] = await work(item)
                except TurnstateError as error:
                    stops.append(error)
                if stops:  # the others finish what they have begun, since it is paid for
                    return

        async def serve_all() -> None:
            key, lanes = self.endpoint.key, self.endpoint.concurrency
            async with httpx.AsyncClient(
                headers={"Authorization": f"Bearer {key}"} if key else {},
                timeout=httpx.Timeout(None, connect=15),
                limits=httpx.Limits(max_connections=lanes),
            ) as self._http:
                await asyncio.gather(*(serve() for _ in range(lanes)))

        asyncio.run(serve_all())
        if stops:
            raise stops[0]
        return [results[index] for index in range(len(items))]

    async def ask(
        self,
        instructions: str,
        question: str,
        schema: dict[str, Any],
        parse: Callable[[str], Result],
        redact: Callable[[str], str] = str,
    ) -> Result:
        """`parse` raises ValueError or a DecodeError for a malformed answer, which is asked for once more.

        A new answer goes through `redact` before it is parsed and kept.
        """
        request = xxh3_128_hexdigest(msgspec.json.encode([self.endpoint.model, instructions, question, schema]))
        earlier = self._answers.get(request)
        self.usage.reused += earlier is not None
        for reminder in ("", _REMINDER):
            answer = earlier or await self._complete(request, instructions, question + reminder, schema)
            if answer.cut_off:
                if not earlier:
                    self._answers.add(answer)
                raise TooLongError("cut off")
            with suppress(ValueError, msgspec.DecodeError, RecursionError):
                content = answer.content if earlier else redact(answer.content)
                result = parse(content)
                if not earlier:
                    self._answers.add(Answer(request, content))
                return result
            earlier = None
        raise NoAnswerError("answered with something other than the JSON that was asked for")

    async def _complete(self, request: str, instructions: str, question: str, schema: dict[str, Any]) -> Answer:
        body = {
            "model": self.endpoint.model,
            "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": question}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
        }
        content = await self._send(body)
        self.usage.requests += 1
        try:
            completion = msgspec.json.decode(content, type=_Completion)
            choice = completion.choices[0]
        except (msgspec.DecodeError, UnicodeError, RecursionError, IndexError):
            return Answer(request)
        if tokens := completion.usage:
            self.usage.prompt_tokens += tokens.prompt_tokens or 0
            self.usage.completion_tokens += tokens.completion_tokens or 0
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise NoAnswerError("refused")
        if choice.finish_reason == "length":
            return Answer(request, cut_off=True)
        said = (choice.message.content or "").strip()
        return Answer(request, fenced[1] if (fenced := _FENCED.fullmatch(said)) else said)

    async def _send(self, body: dict[str, Any]) -> bytes:
        """The body of a successful response."""
        for attempt in range(1, _ATTEMPTS + 1):
            while (pause := self._quiet_until - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            backoff = FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1) * random.uniform(0.5, 1)
            settings = dict(self._settings)
            try:
                response, content = await self._post(body | settings)
            except TimeoutError:
                # The server may still be at work on it, and would charge for a second try too.
                raise NoAnswerError("not answered within --teacher-timeout") from None
            except httpx.HTTPError as error:
                trouble = f"cannot be reached ({self._quoted(str(error) or type(error).__name__)})"
                if not self._reached and attempt == _FEW_ATTEMPTS:
                    break
            else:
                self._reached, status = True, response.status_code
                if response.is_success:
                    return content
                text = content.decode(errors="replace")
                trouble = f"answers {status} ({self._quoted(_explanation(text) or response.reason_phrase)})"
                if unwanted := [name for name in settings if status in (400, 422) and name in text]:
                    self._raise_if_too_long(status, text)
                    for name in unwanted:  # reasoning models take no temperature
                        self._settings.pop(name, None)
                    continue
                self._raise_unless_passing(status, text, trouble, attempt)
                if status in _BUSY:
                    self._keep_quiet(max(_retry_after(response.headers), 0) or backoff)
                    continue
            if attempt < _ATTEMPTS:
                await asyncio.sleep(backoff)
        raise self._stop(trouble)

    async def _post(self, body: dict[str, Any]) -> tuple[httpx.Response, bytes]:
        content = bytearray()
        async with (
            asyncio.timeout(self.endpoint.timeout),
            self._http.stream("POST", self.endpoint.url, json=body) as response,
        ):
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_RESPONSE_BYTES:
                    raise NoAnswerError("answered at far too great a length")
        return response, bytes(content)

    def _raise_if_too_long(self, status: int, text: str) -> None:
        if status == 413 or (status not in _BUSY and re.search(r"context[ _](length|size|window)|too long", text)):
            raise TooLongError("too long for the teacher")

    def _raise_unless_passing(self, status: int, text: str, trouble: str, attempt: int) -> None:
        self._raise_if_too_long(status, text)
        if status in (401, 403):
            raise self._stop(f"{trouble}: check {KEY_VARIABLE} or --teacher-key-file")
        if status == 400 and re.search("content_filter|content_policy|invalid_prompt", text):
            raise NoAnswerError("refused")
        if status == 402 or "insufficient_quota" in text:
            raise self._stop(trouble)
        if status in _BUSY or (status >= 500 and attempt < _FEW_ATTEMPTS):
            return
        if status >= 500 or (status in (400, 422) and (self.usage.requests or self.usage.reused)):
            raise NoAnswerError(f"answered with the error {status}")
        raise self._stop(f"{trouble}: check --teacher-url and --teacher-model")

    def _keep_quiet(self, seconds: float) -> None:
        """A limit is the account's, so all requests wait."""
        if seconds > MAX_WAIT_SECONDS:
            raise self._stop(f"asks for a pause of {seconds / 60:,.0f} minutes: run the same command after it")
        now = time.monotonic()
        if seconds >= 5 and now >= self._quiet_until:
            self._note(f"The teacher is busy: waiting {seconds:.0f} s.")
        self._quiet_until = max(self._quiet_until, now + seconds)

    def _stop(self, trouble: str) -> TurnstateError:
        return TurnstateError(f"The teacher at {self.endpoint.host} {trouble}.")

    def _quoted(self, text: str) -> str:
        """A server's words, without our key or anything that would steer a terminal."""
        text = text.replace(self.endpoint.key, "…") if self.endpoint.key else text
        return "".join(c if c.isprintable() else " " for c in text[:200]).strip().rstrip(".")


def _explanation(text: str) -> str:
    with suppress(msgspec.DecodeError, RecursionError, LookupError, TypeError):
        error = msgspec.json.decode(text)["error"]
        return error if isinstance(error, str) else str(error["message"])
    return ""


def _retry_after(headers: httpx.Headers) -> float:
    """In seconds, from a number or a date; 0 if there is neither."""
    stated = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", stated):
        return float(stated)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(stated):
            return mktime_tz(date) - time.time()
    return 0

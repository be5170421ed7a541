"""The names that exports usually give to columns, roles and kinds of record, in their `plain` form. Best first."""

from collections.abc import Iterable
from itertools import product

Names = dict[str, int]  # each with its rank


def _ranked(*groups: str | Iterable[str]) -> Names:
    names = (name for group in groups for name in (group.split() if isinstance(group, str) else group))
    return {name: rank for rank, name in enumerate(dict.fromkeys(names))}


# Roles
USERS = _ranked(
    "user customer client human visitor enduser caller guest consumer contact requester lead usr prompter",
)
MACHINES = _ranked(
    "assistant bot chatbot gpt chatgpt ai model llm bing bard claude virtualagent virtualassistant automatedagent",
    "agentbot custombot aiagent",
)
STAFF = _ranked(
    "agent expert operator support supportagent humanagent liveagent advisor adviser admin staff teammate",
    "representative rep business sys system",
)
INWARD = _ranked("inbound incoming in")
OUTWARD = _ranked("outbound outgoing out outboundapi outboundreply outboundcall")
BYSTANDERS = _ranked(
    "tool function developer note internalnote privatenote functioncall toolcall toolresult observation",
    "ipython systemprompt systemmessage instruction instructions",
)

# Columns. A name may span two levels: `authortype` is also `author.type`.
CONVERSATION = _ranked(
    "conversationid conversation convid convoid conversationuuid conversationsid dialogueid dialogid dialogue dialog",
    "chatid threadid sessionid ticketid ticketnumber caseid casenumber interactionid callid transcriptid externalid",
    "chatsessionid conversationkey sessionkey sessionuuid roomid chat thread session ticket",
)
OWNER_ID = _ranked("id uuid contactid")  # a message's own, or that of a record which lists messages
REPLY_LINK = _ranked("inresponsetotweetid inreplyto inreplytoid inreplytostatusid replyto replytoid parentid parent")
SPEAKER = _ranked(
    "speaker role speakerrole authorrole senderrole participantrole fromrole userrole speakertype authortype",
    "sendertype participanttype usertype actortype fromtype direction sender author from participant party actor who",
    "sentby speakername authorname sendername fromname",
)
USER_FLAGS = _ranked("inbound isinbound incoming isincoming isuser fromuser isfromuser iscustomer fromcustomer ishuman")
SYSTEM_FLAGS = _ranked("outbound isoutbound outgoing isoutgoing fromme isfromme isagent fromagent")
BOT_FLAGS = _ranked("isbot frombot isassistant isai")
SPEAKER_HINTS = _ranked("source origin side")
TEXT = _ranked(
    "text utterance messagetext messagebody messagecontent plainbody bodytext textbody message content body msg",
    "transcript comment commentbody htmlbody bodyhtml contentparts parts value messages",
)
TIME = _ranked(
    "timestamp datetime createdat sentat messagetime messagetimestamp eventtime eventtimestamp createdtime createtime",
    "creationtime createddatetime createdtimestamp absolutetime senttime sendtime occurredat postedat insertedat",
    "createdon timecreated datecreated datesent createddate creationdate sentdate messagedate created sent ts",
    "time date",
)
TURN = _ranked(
    map("".join, product(("message", "msg", "utterance"), ("index", "idx", "number", "num", "no", "order", "seq"))),
    "sequence sequencenumber sequenceno seq seqno seqnum",
    "turn turnid turnindex turnidx turnnumber turnno turnnum turnorder",
)
VAGUE_TURN = _ranked("position ordinal order sortorder step index idx")  # which count only where there is no time
MESSAGE_ID = _ranked("messageid msgid utteranceid messageuuid messagesid")
KINDS = _ranked("type messagetype msgtype parttype commenttype eventtype kind event visibility contenttype")
HIDING_FLAGS = _ranked("private isprivate internal isinternal isnote isprivatenote isinternalnote deleted isdeleted")
SHOWING_FLAGS = _ranked("public ispublic ispublished visibletocustomer")
NOT_SPEECH = frozenset(
    _ranked(
        "note privatenote internalnote noteandreopen noteandunsnooze internal agentsonly whisper activity typing",
        "reasoning thinking thoughts functioncall functioncalloutput toolcall tooluse toolresult systemprompt",
    )
)
ASIDES = frozenset(("private", "systemevent", "notification"))  # no speech if it is the staff's
CHAT_STYLES = {("role", "content"), ("role", "parts"), ("from", "value"), ("type", "content")}

# A row that holds both sides
SAYINGS = ("text", "message", "msg", "utterance", "input", "query", "question", "prompt", "content")
ANSWERINGS = ("response", "reply", "answer", "output")
QUESTION = _ranked((role + word for role in USERS for word in SAYINGS + ANSWERINGS), "question query prompt")
ANSWER = _ranked(
    (role + word for role in MACHINES | STAFF for word in ANSWERINGS + SAYINGS if role + word != "systemprompt"),
    "answer reply response completion responsetext replytext answertext",
)
# These are no more than a hint alone, so they count only in pairs.
REQUEST = _ranked("input request inputtext requesttext querytext requestmessage inputtranscript instruction")
OUTPUT = _ranked("output outputtext responsemessage responsecontent fulfillmenttext")
OTHER_SIDE = _ranked(role for role in MACHINES | STAFF if role not in ("model", "llm"))

# A record that lists its messages
THREADS = _ranked("messages conversations conversation transcript turns activities comments replies")
OPENING = _ranked("source firstmessage initialmessage")
RESPONSES = _ranked("output outputs outputmessages choices candidates response responses completion")

# What stands below these is about some other message or person.
ELSEWHERE = _ranked(
    "before schema replyto replytomessage inreplyto quoted quotedmessage previous previousmessage parent recipient",
    "receiver to attachments attachment tools toolcalls functions reactions lastmessage error usage parsedata",
    "channeldata suggestedactions entities instructions",
)
WRAPPERS = frozenset(("$oid", "$date", "$numberLong", "string", "long", "int", "S", "N"))  # MongoDB, Avro, DynamoDB

"""A language model that labels dialogues, over the OpenAI chat API. Nothing that it says is trusted."""

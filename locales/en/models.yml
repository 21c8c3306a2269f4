provider: Provider
custom: Other
baseUrl: Base URL
baseUrlHint: Any OpenAI-compatible server.
key: API key
optionalKey: API key (if it needs one)
keySaved: Saved. Paste another to replace it
getKey: Get a key
forgetKey: Forget it
model: Model
modelName: Model name
listing: Loading the list…
otherModel: Another model…
advanced: Advanced
seesImages: Send screenshots
compact: Fewer tools, for small models
context: Context size in tokens
automatic: Automatic
'on': Yes
'off': No
test: Test and save
saveAnyway: Save anyway
works: Saved. The model answered in {time}.
savedUntested: Saved, without a passed test.
local:
  find: No key? Find a model on this computer
  running: Found {name}.
  empty: 'It has no model yet: download one there, then look again.'
  use: Use {model}
  none: None found. Start Ollama, or LM Studio’s server, then look again.
chat:
  title: Chat model
  text: It plans and carries out your tasks, and is sent the pages that it reads.
vision:
  title: Vision model
  text: Finds things to click in canvases and images. By default the chat model does, if it can see.
  separate: Use a separate model for vision
budget:
  title: Limits for one message
  text: At either limit the agent pauses, says what is left, and waits for Continue.
  steps: Steps
  tokens: Tokens

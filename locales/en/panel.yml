newChat: New chat
back: Back to the chat
source:
  panel: Chat
  external: External agent
  schedule: Scheduled
welcome:
  title: What needs doing?
  text: Tabwright reads, clicks and types in your own tabs. You see every step and can stop it at any time.
  model: 'Model: {model}'
firstRun:
  title: Choose a model to start
  text: Your key stays in this browser and goes only to the provider you choose.
  noModel: These work without a model
ideas:
  summarise:
    label: Summarise this page
    text: Summarise this page in a few points.
  form:
    label: Fill in a form
    text: 'Fill in this form, without submitting it, with: '
  research:
    label: Research and compare
    text: 'Research this on a few sites and compare what you find in a table: '
otherRuns: Other work in this browser
stopNamed: Stop {name}
tools: Tools

message: Message
placeholder:
  idle: Describe a task. @ for tabs, / for commands
  running: Add a message to steer it
  waiting: Type your answer
send: Send
attach: Attach files
mention: Mention a tab
useTab: Use this tab
suggestions: Suggestions
tooLarge: '{name} is over {limit} MB, so it was not attached.'
notSent: Not sent. {cause}

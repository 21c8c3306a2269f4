title: Conversation
you: 'You said: '
queued: The agent reads this after its current step
plan: Plan
question: A question for you
handOver:
  title: Your turn
  done: I’m done, carry on
  show: Show the tab
note:
  title: Remember this for {site}?
  save: Save note
  dismiss: No thanks
  saved: Saved a note for {site}.
ending:
  step_budget: Paused at the step limit for one message.
  token_budget: Paused at the token limit for one message.
  stopped: Stopped.
  interrupted: This run was interrupted before it finished.
  blocked: Stopped after failing three times at the same thing. Give it a hint, or retry.
  no_progress: Stopped because it was repeating itself. Give it a hint, or retry.
  unconfirmed: The last action failed or was not confirmed, so check the result yourself.
continue: Continue
retry: Retry
modelSettings: Model settings
serverDown: Could not reach {name}, so its tools are not being used.
earlier: Show earlier messages
latest: Jump to the latest
showTab: Show the working tab
working: Working
waiting: Waiting for you
retrying: Trying again in {time}.
tokens: '{count} tokens'
tokenDetail: 'Since your last message: {input} tokens in ({cached} cached), {output} out'

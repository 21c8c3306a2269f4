title: Workflows
description: Saved steps that run without a model. In the panel, type /record to record one, or /save NAME after the agent has done a job.
name: Name
import: Import
runNamed: Run {name}
exportNamed: Export {name}
saved: Saved. Run it with /{name}
noTab: Open a web page in this window first.
unfinished: The agent did not finish. Its chat is in the panel’s history.
preview: First rows of {name}
rowsDone: '{done} of {rows} rows are done.'
rowsEarlier: 'Done in an earlier run, and not sent again: {rows}'
leftOut: 'Left out of the file: {rows}'
inDoubt: 'These rows may or may not have gone in, so check them: {rows}'
refused: 'The page turned down these rows: {rows}'
listWhole: 'The whole list. Rows: {rows}'
listPart: 'Part of the list ({cause}). Rows: {rows}'
tools:
  title: Tools for this page
  list: Export table
  markdown: Page as Markdown
  record: Record a workflow
commands:
  save: Save this chat’s steps as a workflow
  needsName: Add a name, as in /save new-issue.
status:
  queued: Starting
  running: Running
  ok: Done
  failed: Failed
  stopped: Stopped
  interrupted: Interrupted
  missed: Missed
about:
  stopped: The last step may have happened. With the same file, the next run goes on where this one ended.
  interrupted: Tabwright restarted during this run, so its last step may or may not have happened. It was not repeated.
  missed: The browser was closed or asleep, or the run before had not ended. It will not be made up for.
repair:
  change: 'Step {step} was repaired: {from} is now {to}.'
  keep: Save the repair
  drop: Discard
recorder:
  title: Recording this tab
  ended: The recorded tab has closed
  about: Passwords are not recorded.
  save: Stop and save
  discard: Discard
secret:
  needed: It needs the secret {name}
  onlyOn: Filled in only on {origin}.
  elsewhere: It needs the secret {name}. Add it in the safety settings.
  save: Save secret
run:
  start: Run
  sheet: Or once for each row of a file
  columns: 'CSV or XLSX with the columns: {names}'
  fixed: Use one {name} for all rows
  again: Also repeat rows that were sent before
editor:
  description: Description
  defaults: Inputs and their defaults
  step: step {number}
  up: Move {name} up
  down: Move {name} down
  add: Add a step
schedules:
  title: Schedules
  description: Run a workflow or a prompt at set times, in background tabs, while the browser is open.
  add: New schedule
  what: What to run
  aPrompt: A prompt for the agent
  prompt: Prompt
  when: When
  time: Time
  cron: Cron pattern
  cronHint: Minute, hour, day, month and weekday, as in 30 8 1 * *
  sites: Sites it may use
  sitesHint: It is refused any other site, and never pays.
  destroys: Allow steps that delete or remove things
  badSite: “{site}” is not a site.
  needsFile: This workflow needs a file, which a schedule cannot choose.
  never: That time never comes.
  next: 'Next: {time}'
  paused: Paused
  pause: Pause
  resume: Resume
  runNow: Run now
  menu: Actions for {name}
  history: History
repeat:
  hourly: Every hour
  daily: Every day
  weekdays: Monday to Friday
  mon: Mondays
  tue: Tuesdays
  wed: Wednesdays
  thu: Thursdays
  fri: Fridays
  sat: Saturdays
  sun: Sundays
  custom: Custom

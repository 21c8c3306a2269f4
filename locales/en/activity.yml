title: Activity log
about: The latest {count} actions of every agent. What was typed or read is not logged.
search: Search by site, agent or action
export: Export
clear: Clear
more: Show more
none: Nothing here.
approved: you allowed it
by:
  panel: Chat “{label}”
  external: Agent “{label}”
  schedule: Schedule “{label}”
outcome:
  ok: Done
  declined: Not allowed
  blocked: Blocked
  cancelled: Stopped
  failed: Failed

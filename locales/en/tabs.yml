tidy:
  label: Tidy my tabs
  working: Sorting your tabs…
  done: Your tabs are tidy
  nothing: There was nothing to tidy.
  fallback: The model gave no usable plan, so the tabs are grouped by site.
  closed:
    1: 'Closed 1 tab:'
    n: 'Closed $1 tabs:'
  blank: blank
  duplicate: duplicate
  keep: Done
  undo: Undo
  undone: Your tabs are back as they were.
  failed: 'That did not finish: {cause}'
ended:
  title: Close this tab group?
  agent: '{agent} has finished with it.'
  yours: Your own tabs stay open, and go back to where they were.
  keep: Keep
  close: Close

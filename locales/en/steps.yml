title: Steps
count:
  1: 1 step
  n: $1 steps
fields:
  1: 1 field
  n: $1 fields
earlier:
  n: $1 earlier steps
status:
  failed: Failed
  in_doubt: Unconfirmed
  stopped: Stopped
doubt: The run was interrupted during this step, so it may or may not have happened. It was not repeated.
sent: Request
result: Result
screenshot: Screenshot of the page
use: Use
unknown: Try an unknown action
page:
  snapshot: Read the page
  snapshot_read: Read further
  find: Look for
  get: Inspect
  find_elements: List the matches of
  find_attributes: Read the attributes of
  check_exist: Check for
  navigate: Open
  go_back: Go back
  go_forward: Go forward
  go_reload: Reload the page
  wait: Wait for
  pause: Wait for the page
  scroll: Scroll
  scroll_up: Scroll up
  scroll_down: Scroll down
  scroll_top: Scroll to the top
  scroll_bottom: Scroll to the bottom
  scroll_into_view: Scroll to
  scroll_to_text: Scroll to
  scroll_find: Scroll in search of
  click: Click
  hover: Point at
  focus: Focus
  fill: Fill in
  type: Type in
  input_enter: Fill in and submit
  replace_text: Edit
  press: Press
  select_option: Choose in
  fill_form: Fill in
  submit_form: Fill in and submit
  drag: Drag
  upload: Upload to
  dialog: Accept the dialog
  dialog_dismiss: Dismiss the dialog
  mouse: Use the mouse
  eval: Run a script
  batch: Run
  extract_list: Export a list
  extract_content: Read the text
  screenshot: Take a screenshot
  save_pdf: Save as PDF
  click_vlm: Click by sight
session:
  create: Open
  attach_current: Take over your tab
  list: List the tab groups
  attach: Resume a tab group
  update: Update the tab group
  release: Hand the tabs back
  close: Close the tab group
tab:
  list: List its tabs
  user_list: List your tabs
  active: Check the current tab
  find_tab: Look for the tab
  open: Open a tab
  activate: Switch tabs
  close: Close a tab
  attach: Take over a tab
  attach_batch: Group tabs
  detach: Hand a tab back
  move: Move a tab
  preview: Preview
  tidy: Tidy your tabs
network:
  start: Start watching requests
  stop: Stop watching requests
  list: List the requests
  detail: Inspect a request
  console: Read the console
workflow:
  list: List the workflows
  run: Run the workflow
  save: Save the workflow
  delete: Delete the workflow
file:
  read: Read the file
  write: Write the file
errors:
  not_found: It was not on the page.
  ambiguous: Several things on the page matched.
  stale_ref: The page had changed since it was read.
  page_changed: The page changed during the step.
  not_visible: It was not visible.
  covered: Something on the page was covering it.
  unstable: It kept moving.
  disabled: It was disabled.
  not_editable: It could not be edited.
  value_rejected: The page did not keep the value.
  no_effect: Nothing happened.
  dialog_open: A dialog was waiting for an answer.
  navigation_failed: The page did not load.
  page_unresponsive: The page was not responding.
  tab_closed: The tab had been closed.
  tab_crashed: The tab had crashed.
  timeout: It took too long.
  declined: You did not allow it.
  invalid_input: The model’s request was not valid.
  unknown_action: The model asked for an action that does not exist.
  script_failed: The script failed.
  file_not_allowed: That file is not attached to this chat.
  no_vision_model: It needs a vision model, which is set in the settings.

add: Add
cancel: Cancel
close: Close
copied: Copied
copy: Copy
delete: Delete
download: Download
edit: Edit
remove: Remove
save: Save
stop: Stop
confirmDelete: Delete “{name}”?
noUndo: This cannot be undone.
deleteNamed: Delete {name}
editNamed: Edit {name}
removeNamed: Remove {name}

title: Backup and restore
about: One file with your chats, attachments, workflows, schedules, site notes and settings. API keys and secrets are left out.
save: Save a backup
choose: Restore from a file
confirm: Restore the backup of {date}?
holds: 'Chats: {chats}. Workflows: {workflows}. Site notes: {siteNotes}. Those that are here already stay as they are, and schedules come back paused.'
settings: Also replace my settings
settingsHint: Models, MCP servers, when to ask, and the sites always allowed. Do this only with a backup of your own.
restore: Restore
restored: 'Restored. Chats: {chats}. Workflows: {workflows}. Site notes: {siteNotes}. Here already: {kept}.'
notOne: That file is not a Tabwright backup.
tooNew: That backup is from a newer Tabwright. Update this one first.
damaged: That backup is damaged at line {line}.
cutShort: That backup is incomplete, as its end is missing.
unchanged: Nothing was changed.

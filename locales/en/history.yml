title: History
search: Search chats
today: Today
yesterday: Yesterday
empty: Your chats will be kept here.
noMatch: No chat has those words.
more: Show more
actions: Actions for {title}
rename: Rename
name: Chat name
export: Export as Markdown

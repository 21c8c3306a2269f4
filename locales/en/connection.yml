title: Connection
about: MCP clients and the command line reach this browser through a small program, the native host. The side panel does not need it.
retry: Check again
connecting: Connecting to the native host…
connected: 'Connected as “{name}” (native host {version}).'
mcp: 'Give your MCP client this command:'
notInstalled: The native host is not installed for this browser.
forbidden: The native host is registered for another copy of the extension.
run: 'In a terminal, run:'
thenRun: 'Then run:'
hostOld: The native host ({version}) is too old for this extension. Update the tabwright package.
extensionOld: This extension is too old for the native host ({version}). Update it at chrome://extensions.
blockedByPolicy: Your organisation’s browser policy blocks native hosts. Ask your administrator to allow dev.tabwright.host.
failed: 'The native host is installed but does not stay running: {detail}'
findCause: 'To find the cause, run:'
name: Browser name
nameHint: Agents choose among your browsers and profiles by name, such as “work”.

allow: Allow
allowAgain: Allow for this conversation
allowRun: Allow all of it
decline: Don’t allow
unsaved: Unsaved input
moreWaiting: '{count} more waiting'
nothingWaiting: Nothing is waiting for you.
askedBy:
  panel: Your chat “{label}” asks
  external: The agent “{label}” asks
  schedule: The schedule “{label}” asks
party:
  file: the attachment {name}
  tool: the MCP server {name}
  files: files that the agent may read
  tabs: your list of tabs
  selection: the text you selected
  clipboard: your clipboard
  preview: a previewed page
  frame: an embedded page of no known site
notice:
  title: Before you start
  abuse: Some sites treat automation as abuse, and answer with CAPTCHAs, limits or a ban.
  mislead: A page can mislead the model. Tabwright asks before risky steps, so read what it asks.
  provider: What is on the pages that it reads goes to the model provider or agent that you chose.
  accept: I understand
pair:
  title: Let “{label}” use this browser?
  about: A program on this computer, or one connected to it, gave that name. Pair it only if you just started it. It can list and arrange your tabs, and asks before it reads a site.
  accept: Pair
consent:
  title: Work on {site}?
  titleMany: Work on these sites?
  about: In this conversation, the agent may read, click and type there as you. It still asks before it pays or deletes.
  scripts: Also run scripts without asking
  always: Always allow, in every conversation
visit:
  readTitle: Open {site}?
  actTitle: Act on {site}?
  about: It is not among this conversation’s sites, and it is private, because you seem to be signed in, it is on your own network, or it is open in a tab of yours.
  read: Allow reading
  act: Allow reading and acting
  always: Always, in every conversation
send:
  title: Send to {site}?
  about: The agent has read {sources}. If you allow this, it can pass any of that on, now and later in this conversation.
script:
  title: Run a script on {site}?
  about: A script can read anything there and send it anywhere.
pay:
  title: Pay on {site}?
  about: This step seems to spend money.
destroy:
  title: Delete or cancel something on {site}?
  about: This step may be impossible to undo.
secret:
  title: Type a secret in the open on {site}?
  about: “{field}” is not a password or card field, so the secret “{name}” could be seen or published.
close:
  title: Close these tabs of yours?
leave:
  title: Leave this page and lose what you typed?
action:
  title: Do this on {site}?
run:
  batch: This batch
  once: runs these steps, and you are asked once for all of them.
  rows: runs these steps for each of {count} rows, and you are asked once for all of them.
mode:
  title: When to ask
  guarded: Ask when it matters
  guardedAbout: Once for a conversation’s sites, then before other private sites, passing content on, scripts, paying and deleting.
  once: Ask once
  onceAbout: Once at the start of a conversation. After that a page that misleads the model can use any site, pay and delete.
  every: Ask for every action
  everyAbout: Also before each click, key, entry and new address.
  about: In every mode, browser pages and blocked sites stay out of reach, and secrets stay masked.
none: None yet.
badSite: “{text}” is not a site’s address. Write it like shop.example.com.
grants:
  title: Sites always allowed
  about: Where you chose “Always”. Remove one to be asked again.
  read: Reading
  act: Reading and acting
blocked:
  title: Blocked sites
  about: No agent can open, read or act on these or their subdomains, whatever else you allow.
  site: Site to block
  add: Block
paired:
  title: Paired agents
  about: Programs that may drive this browser, by the name that each gives. Remove one and it must ask again.
secrets:
  title: Secrets
  about: The model sees only a placeholder, which is filled in on that one site. Secrets are kept unencrypted in this browser’s profile, and never exported.
  add: Add a secret
  name: Name
  address: Site
  addressHint: Paste the address of the sign-in page. The secret works on exactly that host.
  value: Value
  badName: A name is one word of letters, digits, dots and dashes, at most 60 long.
  exists: There is a secret called {name} already. Remove it first.
  tooShort: A secret needs at least {count} characters.

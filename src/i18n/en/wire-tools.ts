import { grouped } from '../numbers';

export const wireTools = {
  detail: {
    label: 'The selected event',
    none: 'Select an event',
    noneHelp:
      'Its fields are explained here. The arrow keys move between rows, and between a request and its reply.',
    views: 'Views',
    tabs: { explained: 'Explained', raw: 'Raw', http: 'HTTP', original: 'Original' },
    replyTo: (method: string) => `reply to ${method}`,
    valid: 'Valid',
    notMcp: (model: string) => `Not MCP · ${model}`,
    partial: 'Cut short by the log',
    size: (characters: number) => `${grouped(characters)} character${characters === 1 ? '' : 's'}`,
    after: (duration: string) => `took ${duration}`,
    noReply: 'No reply so far',
    toReply: 'Go to the reply',
    toRequest: 'Go to the request',
    missing: (field: string) => `${field} is missing`,
    cure: 'Fix:',
  },
  actions: {
    spec: 'Specification',
    code: 'Show the code',
    resend: 'Edit and resend',
    copy: 'Copy the exact text',
    curl: 'Copy the request as curl',
    copiedCurl: 'The command is on the clipboard. Credentials are left out.',
    compare: 'Compare with another message',
    pin: 'Pin',
  },
  http: { request: 'Request', response: 'Response', failed: 'No response' },
  diff: {
    chooseOther: 'Now select the message to compare this one with.',
    against: (label: string) => `What differs from ${label}: − is there, + is here.`,
    stop: 'Stop comparing',
  },
  filters: {
    server: 'Server',
    anyServer: 'All servers',
    party: 'Sender',
    anyParty: 'Any sender',
    from: { model: 'From the model', host: 'From the host', server: 'From a server' },
    method: 'Method',
    anyMethod: 'All methods',
    failures: 'Errors',
    findings: 'Findings',
    pinned: 'Pinned',
  },
  pause: {
    title: 'Paused at',
    stopAt: 'Messages to hold',
    everyMessage: 'every message',
    nothingHeld: 'Nothing is held yet. Ask a question or run a tool, and its message will wait here.',
    resume: 'Resume',
    step: 'Step',
    edit: 'Edit',
    discardEdit: 'Discard the edit',
    drop: 'Drop',
    delay: 'Delay',
    seconds: (seconds: number) => `Deliver in ${seconds} s`,
    behind: (count: number) => `${grouped(count)} more waiting`,
  },
  compose: {
    direction: 'Direction',
    to: 'Send to',
    from: 'Pose as',
    server: 'Server',
    template: 'Template…',
    text: 'Text of the message',
    send: 'Send',
    sendAnyway: 'You can send it all the same.',
    help: 'Any text, valid or not. It is sent as one line.',
    waiting: 'Waiting for a reply…',
    silence: 'No reply came. Only a well-formed request is owed one.',
  },
  eras: {
    title: 'One action, two protocol eras',
    help: 'Starts the server afresh in each era, does the same thing in both, and shows what crossed. A tool really runs twice. Files that a sandboxed server writes here are thrown away, and its questions are declined.',
    action: 'Action',
    connectOnly: 'Only connect',
    arguments: 'Arguments',
    run: 'Run in both',
    running: 'Running…',
    names: { modern: 'Stateless', legacy: 'With a handshake' },
    fellBack: 'This server does not speak this era, so the host fell back to the handshake.',
    messages: (count: number) => `${grouped(count)} message${count === 1 ? '' : 's'}`,
    difference: 'The two selected messages: − is only in the older era, + only in the newer',
  },
  tooManyToPicture: (most: number) =>
    `A picture holds at most ${grouped(most)} rows. Filter the trace, or Shift-click to select a range.`,
  page: {
    title: 'Inspect a trace',
    intro:
      'See any MCP conversation as a diagram, with each field explained and each protocol fault pointed out. The file stays on this computer.',
    drop: 'Drop a file here, or paste its text',
    formats:
      'A Glassbox trace, JSON-RPC messages (one per line, or an array), an export of the official Inspector, or a Claude Desktop MCP log',
    open: 'Open a file',
    paste: 'Paste',
    pasteTitle: 'Paste a trace or a log',
    pasteOpen: 'Open',
    pasted: 'Pasted text',
    sample: 'Try a sample',
    sampleHelp: 'Sample data: a short conversation with a few faults to find.',
    sampleName: 'Sample data',
    live: 'The playground’s live trace',
    liveHelp: (events: number): string =>
      events === 0
        ? 'Starts the playground’s server and shows what it says.'
        : `${grouped(events)} events so far, with the whole page to read them on.`,
    reading: 'Reading…',
    close: 'Close this trace',
    cannotOpen: (name: string) => `${name} was not opened`,
    kinds: {
      trace: 'Glassbox trace',
      messages: 'JSON-RPC messages',
      inspector: 'Inspector export',
      desktop: 'Claude Desktop log',
    },
    whereLogs: 'Claude Desktop’s logs:',
    garbled: 'Some characters were not UTF-8, and show as \ufffd.',
    inferred: 'The file does not say who sent each message, so that is inferred from the methods and ids.',
    skipped: (count: number) => `${grouped(count)} line${count === 1 ? '' : 's'} skipped`,
    skippedHelp: (shown: number, all: number): string =>
      `These hold no message that could be read${shown < all ? `. Here are the first ${shown}` : ''}.`,
    refusals: {
      empty: () => 'It is empty.',
      'too-large': (megabytes: number) =>
        `It is larger than ${megabytes} MB, which is the most that a trace holds. Split it, and open one part.`,
      'too-many': (events: number) =>
        `It has more than ${grouped(events)} events, which is the most that a trace holds. Split it, and open one part.`,
      'too-deep': (line: number) =>
        `Line ${grouped(line)} has JSON nested more than 1,000 levels deep. No real message is; remove it and try again.`,
      newer: (version: number) =>
        `It is in version ${version} of the trace format, which is newer than this app. To update, close all tabs of this app and open it again.`,
      'not-text': () =>
        'It is not text. If it is an archive, unpack it; if it is UTF-16, save it again as UTF-8.',
      'no-messages': (lines: number) =>
        `No MCP message was found in its ${grouped(lines)} line${lines === 1 ? '' : 's'}. Messages look like {"jsonrpc":"2.0",…}.`,
    },
  },
};

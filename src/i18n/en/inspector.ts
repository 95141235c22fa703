import { grouped } from '../numbers';

const counted =
  (noun: string) =>
  (count: number): string =>
    `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const inspector = {
  title: 'Wire',
  events: 'Events on the wire',
  lanes: {
    label: 'Parties',
    model: 'Model',
    host: 'Host',
    more: (count: number) => `${grouped(count)} more`,
    roles: { model: 'not MCP', host: 'MCP client', server: 'MCP server' },
  },
  search: 'Search all messages',
  filter: 'Filters',
  pause: 'Pause',
  pauseHelp: 'Hold messages, to step through, edit, drop or delay them',
  compose: 'Compose',
  composeHelp: 'Write a message by hand',
  export: 'Export the trace',
  more: 'More',
  copyMermaid: 'Copy as Mermaid',
  copiedMermaid: 'The diagram is on the clipboard, as Mermaid.',
  saveSvg: 'Download as SVG',
  ofShown: 'All rows shown. Shift-click picks a range.',
  ofSelected: 'The selected rows',
  compareEras: 'Compare the two protocol eras',
  clear: 'Clear the trace',
  cleared: 'The trace was cleared.',
  empty: 'Nothing on the wire yet',
  emptyHelp: 'Ask a question or run a tool. Every message appears here, exactly as it was sent.',
  noMatch: 'No event matches',
  showAll: 'Show all events',
  count: (shown: number, all: number) =>
    (shown === all ? '' : `${grouped(shown)} of `) + counted('event')(all),
  follow: 'Follow',
  followHelp: 'Keep the newest event in view',
  checking: 'Checking…',
  noFaults: 'No protocol faults',
  onlyFindings: 'Show only events with findings',
  levels: { error: 'Error', warning: 'Warning', hint: 'Hint' },
  tally: { error: counted('error'), warning: counted('warning'), hint: counted('hint') },
  touched: { composed: 'by hand', edited: 'edited', dropped: 'dropped', delayed: 'delayed' },
  held: 'held',
  pinned: 'pinned',
  full: (events: number, megabytes: number) =>
    `The trace is full (${grouped(events)} events or ${megabytes} MB). Messages still cross. To record them, export the trace and clear it.`,
  missed: (count: number) => `Not recorded: ${grouped(count)}.`,
  notRunning: 'No server is running. Start one to send to it.',
  diff: {
    same: 'The two are identical.',
    onlySpaces: 'The two differ only in spacing.',
    tooDifferent: 'These two have too little in common to be lined up.',
    unchanged: (lines: number) => `${grouped(lines)} unchanged lines`,
  },
  json: {
    whole: 'JSON',
    items: counted('item'),
    moreItems: (count: number) => `Show more (${grouped(count)} left)`,
    moreText: (count: number) => `Show more (${grouped(count)} characters left)`,
  },
  present: 'Present',
};

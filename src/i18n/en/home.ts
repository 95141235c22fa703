export const home = {
  title: 'Watch an AI use a tool, message by message',
  whatItIs:
    'The Model Context Protocol (MCP) is the open standard by which AI applications reach tools and data.',
  parties: {
    model: { name: 'Model', role: 'asks for a tool' },
    host: { name: 'Host', role: 'makes the call, over MCP' },
    server: { name: 'Server', role: 'does the work' },
  },
  firstLesson: 'Start the first lesson',
  noSetup: 'No install, key or account.',
  demo: 'A live tool call',
  question: 'What is sqrt(144) + 10^2?',
  ask: 'Ask',
  again: 'Again',
  waiting: 'A real MCP server runs in this page, and a scripted model stands by. Press Ask to see them work.',
  took: (duration: string) => `The scripted model’s answer, from the real result. It took ${duration}.`,
  whatHappened: 'What just happened?',
  failed: 'The server in this page gave no answer. Reload to try again.',
  doors: {
    learn: { title: 'Learn', about: 'Short lessons and bug hunts, graded by what your code does.' },
    play: { title: 'Build', about: 'Edit a real server and call it. The same file runs under Node.' },
    inspect: {
      title: 'Inspect',
      about: 'Open a trace or a log. Every field is explained, every fault named.',
    },
    present: { title: 'Teach', about: 'Step through live demos on a projector, with or without Wi-Fi.' },
  },
};

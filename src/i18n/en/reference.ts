export const reference = {
  sections: { glossary: 'Glossary', methods: 'Methods', troubleshooting: 'Troubleshooting' },
  intros: {
    glossary: 'The words of MCP. In a lesson, click an underlined one to see it explained in place.',
    methods: 'Every method of the core protocol, in both eras. Each page runs a real server to show it.',
    troubleshooting:
      'Find your symptom. If you have a log, open it under Inspect, which points out the faults.',
  },
  lesson: 'Lesson',
  senders: {
    client: 'Sent by the client',
    server: 'Sent by the server',
    either: 'Sent by either side',
    embedded: 'Asked by the server, inside input_required',
    none: 'Not in the core protocol',
  },
  live: (server: string, version: string) =>
    `This has just run on the built-in “${server}” server, in protocol ${version}. Click any row, or edit a request and send it again.`,
  byHand:
    'It was sent by hand, since nothing here would send it unasked. An error in reply means that this server does not offer it.',
  palette: {
    placeholder: 'Lessons, terms, methods, symptoms',
    results: 'Results',
    nothing: 'Nothing matches.',
  },
};

export const asks = {
  title: (server: string) => `${server} is asking`,
  behind: (count: number) => `${count} more waiting`,
  send: 'Send',
  decline: 'Decline',
  url: {
    open: (host: string) => `Open ${host}`,
    unseen: 'What you enter there is not seen by this app or the model.',
    lookalike: 'This host name has non-ASCII letters, and may imitate another.',
    notHttp: 'This is not an http or https address, so it is not opened.',
    done: 'Continue',
  },
  roots: 'Which folders may it work in? Give one file:// URI a line. Only the names are sent.',
  sampling: {
    wants: (tokens: number) => `It wants to use your model, for a reply of up to ${tokens} tokens.`,
    ask: {
      scripted: 'Ask the scripted model',
      claude: 'Ask Claude, with my key',
      openai: 'Ask my endpoint',
      you: 'Answer as the model',
    },
    asking: 'Waiting for the model…',
    replied: 'The model replied. The server has not seen this yet.',
    pass: 'Give it to the server',
  },
};

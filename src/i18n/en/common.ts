export const common = {
  /** Lets a phrase choose among words that load later. */
  language: 'en',
  undo: 'Undo',
  close: 'Close',
  cancel: 'Cancel',
  copy: 'Copy',
  retry: 'Try again',
  loading: 'Loading…',
  resize: 'Resize panes',
  storage: {
    'cannot-save':
      'Your work cannot be saved: this browser’s storage is refused or full. Everything still works, but download what you want to keep before you close the tab.',
    conflict:
      'Another tab changed the same work at the same moment. Where the two differed, its version was kept as a copy.',
    unreadable:
      'Some saved work comes from a newer version of the app, or is damaged. It is left untouched, and changes to it here are not saved. To update, close all tabs of this app and open it again.',
  },
};

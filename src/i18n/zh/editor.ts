import type { Catalogue } from '../catalogue';

export const editor: Catalogue['editor'] = {
  ariaLabel: (path) => `${path} 的代码。按 Ctrl+M 后可用 Tab 键离开编辑器。`,
  project: '程序',
  files: '文件',
  fileActions: '文件操作',
  newFile: '新建文件',
  rename: '重命名文件',
  makeEntry: '设为入口文件',
  delete: '删除文件',
  deleted: (path) => `已删除 ${path}。`,
  fileName: '文件名',
  done: '完成',
  nameFault: {
    malformed: '请使用 lib/tools.ts 这样的相对路径，不要包含 .. 或 \\ : * ? " < > |',
    taken: '已有同名的文件或文件夹。',
  },
  status: { starting: '启动中…', ready: '运行中', failed: '出错', stopped: '已停止' },
  start: '启动服务器',
  stop: '停止服务器',
  atLine: (file, line) => `${file} 第 ${line} 行`,
  noCode: '没有可显示的代码',
  noCodeHelp: '选择一个在本页面中运行的服务器，它的代码就会显示在这里。',
};

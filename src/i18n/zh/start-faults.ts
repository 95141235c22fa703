export const startFaults: typeof import('../en/start-faults').startFaults = {
  command: (name) => `找不到命令“${name}”，或者它没有执行权限。请检查拼写、先安装它，或写出完整路径。`,
  folder: (path) => `工作目录“${path}”不存在。`,
  variable: (name) => `配置需要 ${name} 的值。请设置这个环境变量，再重新运行 mcp-glassbox。`,
  system: (reason) => `程序无法启动：${reason}`,
};

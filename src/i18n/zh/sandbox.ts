import { grouped } from '../numbers';
import type { Catalogue } from '../catalogue';

export const sandbox: Catalogue['sandbox'] = {
  noSuchLibrary: (specifier, packages, nodeModules) =>
    `沙箱中无法导入“${specifier}”。可用的包：${packages.join('、')}。可用的 Node 模块：${nodeModules.join('、')}。`,
  noSuchSubpath: (specifier, packageName, subpaths) =>
    `沙箱中无法导入“${specifier}”。${subpaths.length > 0 ? `${packageName} 可用的子路径：${subpaths.join('、')}。` : `请直接导入 ${packageName}。`}`,
  noSuchFile: (specifier, files) => `找不到文件“${specifier}”。这个程序包含：${files.join('、')}。`,
  noSuchExport: (specifier, name) => `这里的“${specifier}”没有名为“${name}”的导出。`,
  flood: (lines, megabytes) =>
    `程序短时间内输出过多，已被终止：上限为 ${grouped(lines)} 行或 ${megabytes} MB。请检查是否有死循环。`,
  unreadable: '程序向页面发送了无法识别的数据，已被终止。',
  notLoaded: '沙箱加载失败。请检查网络后重启，或刷新页面。',
};

export default { performance, PerformanceObserver };

import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

const ROW_EM = 2.8;
const SPARE_ROWS = 8;

interface RowWindowOptions {
  count: number;
  following: boolean;
  onFollowing?: (following: boolean) => void;
  /** The position of a row that must be in view. */
  wanted: number | undefined;
  /** Brings the wanted row into view again whenever this changes. */
  wish: unknown;
}

interface RowWindow {
  scroller: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
  rowHeight: number;
  perPage: number;
  first: number;
  end: number;
}

/** Which rows to draw. They all have one height, so nothing is measured and the cost is the same for any count. */
export function useRowWindow({ count, following, onFollowing, wanted, wish }: RowWindowOptions): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ height, rowHeight }, setSize] = useState({ height: 0, rowHeight: 34 });
  const [top, setTop] = useState(0);
  const lastTop = useRef(0);
  const shown = useRef<{ wish: unknown; height: number }>(undefined);
  const bottom = Math.max(0, count * rowHeight - height);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    const measure = (): void => {
      const fontSize = parseFloat(getComputedStyle(element).fontSize);
      setSize({ height: element.clientHeight, rowHeight: Math.round(fontSize * ROW_EM) });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || height === 0) return;
    const isDue = shown.current?.wish !== wish || shown.current?.height !== height;
    const isNew = shown.current?.wish !== wish;
    shown.current = { wish, height };
    let target = following ? bottom : element.scrollTop;
    const rowTop = (wanted ?? 0) * rowHeight;
    const wasInView = rowTop >= top - rowHeight && rowTop <= top + Math.max(height, innerHeight);
    if (wanted !== undefined && isDue && (isNew || wasInView)) {
      const far = rowTop < target - height || rowTop > target + 2 * height;
      const margin = far ? (height - rowHeight) / 2 : Math.min(rowHeight, (height - rowHeight) / 2);
      target = Math.max(
        0,
        Math.min(Math.max(target, rowTop + rowHeight + margin - height), rowTop - margin, bottom),
      );
      if (following && target < bottom) onFollowing?.(false);
    }
    if (target === element.scrollTop) return;
    element.scrollTop = target;
    lastTop.current = element.scrollTop;
    setTop(element.scrollTop);
  }, [bottom, following, height, onFollowing, rowHeight, top, wanted, wish]);

  const onScroll = (): void => {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current as HTMLDivElement;
    const atEnd = scrollHeight - scrollTop - clientHeight < 2;
    if (scrollTop < lastTop.current && !atEnd) onFollowing?.(false);
    if (scrollTop > lastTop.current && atEnd) onFollowing?.(true);
    lastTop.current = scrollTop;
    setTop(scrollTop);
  };

  const perPage = Math.ceil(height / rowHeight);
  const at = Math.floor((following ? bottom : Math.min(top, bottom)) / rowHeight);
  return {
    scroller,
    onScroll,
    rowHeight,
    perPage,
    first: Math.max(0, at - SPARE_ROWS),
    end: Math.min(count, at + perPage + SPARE_ROWS),
  };
}

import type { Language } from '../text/language';

const ENGLISH = {
  rule: 'Game',
  slide: 'Slide',
  swap: 'Swap any two',
  adjacent: 'Swap neighbours',
  size: 'Size',
  photo: 'Use my photo',
  private: 'Your photo stays on this device.',
  unreadable: '“{name}” is not a picture that this browser can open.',
  howToSlide: 'Tap or drag a tile into the gap.',
  howToSwap: 'Drag a tile onto another, or tap two.',
  howToAdjacent: 'Swipe a tile to swap it with its neighbour.',
};

export type Texts = typeof ENGLISH;

export const TEXTS: Record<Language, Texts> = {
  en: ENGLISH,
  'zh-Hans': {
    rule: '玩法',
    slide: '滑动',
    swap: '任意交换',
    adjacent: '相邻交换',
    size: '大小',
    photo: '用我的照片',
    private: '照片只留在这台设备上，不会上传。',
    unreadable: '浏览器无法打开“{name}”，请换一张图片。',
    howToSlide: '点一下或拖动图块，把它移进空格。',
    howToSwap: '把图块拖到另一块上，或依次点两块。',
    howToAdjacent: '划动图块，与旁边的一块交换。',
  },
  'zh-Hant': {
    rule: '玩法',
    slide: '滑動',
    swap: '任意交換',
    adjacent: '相鄰交換',
    size: '大小',
    photo: '用我的照片',
    private: '照片只留在這部裝置上，不會上傳。',
    unreadable: '瀏覽器無法開啟「{name}」，請換一張圖片。',
    howToSlide: '點一下或拖曳圖塊，把它移進空格。',
    howToSwap: '把圖塊拖到另一塊上，或依序點兩塊。',
    howToAdjacent: '滑動圖塊，與旁邊的一塊交換。',
  },
};

// The page as a Telegram Mini App. Anywhere else these functions do nothing.

/** @import { Sound } from "./sound.js" */

const TELEGRAM_WEB = "https://web.telegram.org";

/** Read as the page loads, because the first screen replaces the address. */
const launch = new URLSearchParams(location.hash.slice(1));

/** @type {Record<Sound, object>} */
const HAPTICS = {
  move: { type: "impact", impact_style: "light" },
  capture: { type: "impact", impact_style: "medium" },
  right: { type: "notification", notification_type: "success" },
  end: { type: "notification", notification_type: "success" },
  wrong: { type: "notification", notification_type: "error" },
  offer: { type: "notification", notification_type: "warning" },
  lowTime: { type: "notification", notification_type: "warning" },
};

/** The apps put a proxy into the page. Telegram Web, alone among sites, may put it into a frame. */
function post(/** @type {string} */ eventType, eventData = {}) {
  const proxy = Reflect.get(window, "TelegramWebviewProxy");
  if (proxy) proxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), TELEGRAM_WEB);
  }
}

/** @param {string | null} json */
function parse(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/** @param {(theme: "light" | "dark") => void} themeChanged */
export function joinTelegram(themeChanged) {
  /** @param {{ bg_color?: string }} [colours] */
  const follow = (colours) => {
    const channels = /^#(..)(..)(..)$/.exec(colours?.bg_color ?? "")?.slice(1);
    const brightness = channels?.reduce((sum, channel) => sum + parseInt(channel, 16) / 3, 0);
    if (brightness !== undefined) themeChanged(brightness < 128 ? "dark" : "light");
  };
  /** @param {string} type @param {any} data */
  const receiveEvent = (type, data) => {
    if (type === "theme_changed") follow(data?.theme_params);
    if (type === "back_button_pressed") history.back();
  };

  // Each of Telegram's apps calls one of these.
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
    TelegramGameProxy_receiveEvent: receiveEvent,
  });
  addEventListener("message", ({ origin, data }) => {
    const event = origin === TELEGRAM_WEB && parse(data);
    if (event) receiveEvent(event.eventType, event.eventData);
  });

  follow(parse(launch.get("tgWebAppThemeParams")));
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_theme");
  // Or dragging a piece downwards would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

/** @param {Sound} sound */
export const vibrate = (sound) => post("web_app_trigger_haptic_feedback", HAPTICS[sound]);

/** @param {boolean} isVisible */
export const showBackButton = (isVisible) =>
  post("web_app_setup_back_button", { is_visible: isVisible });

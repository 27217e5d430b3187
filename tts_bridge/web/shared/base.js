/** What every page shares: its data, its texts, building elements, calling the bridge, and the top bar. */

/** @typedef {Record<string, string>} Text A sentence by language. */
/** @typedef {[when: Record<string, string | number>, text: string][]} Forms The wordings of a message, from `page_texts.py`. */
/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | Child[][]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @type {{title: string, served: boolean, language: string, hostLanguage: string | null, texts: Record<string, Record<string, Forms>>, data: any}} */
const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
const root = document.documentElement;
const LINKS = { "/": "page-library", "/live": "page-live", "/stats": "page-stats", "/setup": "page-setup" };
const SITE_LINKS = { "index.html": "page-standings", "games.html": "page-games" };
const ICONS = {
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8l4.5-3.5M12 13l7.5-6M12 18l9-7",
  close: "M6 6l12 12M18 6 6 18",
};

/** What Python gave the page. */
export const data = setup.data;
/** False in a file that stands on its own. */
export const served = setup.served;
/** In the club's site, the way from this page to its first folder. */
export const siteRoot = root.dataset.site;
export const lang =
  [
    new URLSearchParams(location.search).get("lang"),
    recall("language"),
    setup.hostLanguage,
    ...navigator.languages.map((code) => code.slice(0, 2)),
  ].find((code) => code && code in setup.texts) ?? setup.language;

/** A setting kept in this browser. A mail program's preview may keep none. @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`tts-bridge-${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @returns Whether it could be kept. */
export function remember(name, value) {
  try {
    localStorage.setItem(`tts-bridge-${name}`, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * A message of the catalogue.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  const forms = setup.texts[lang][key] ?? [];
  const form = forms.find(([when]) => Object.entries(when).every(([name, value]) => values[name] === value));
  if (!form) console.error(`No text for ${key}`);
  return form?.[1].replace(/\{([\w-]+)\}/g, (_, name) => String(values[name] ?? "")) ?? key;
}

/** A sentence that Python worded. @param {Text} text */
export const say = (text) => text[lang];

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replace an element's children. Strings stay text, and what is false or null is left out.
 * @template {Element} E
 * @param {E} element
 * @param {Children[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * An element: `h("button", { class: "primary", onclick: save }, "Save")`.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A line drawing on a grid of 24. @param {string} path */
export const icon = (path) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));

/** @param {string} path @param {string} label @param {() => unknown} onclick */
export const iconButton = (path, label, onclick) =>
  h("button", { class: "quiet square", title: label, "aria-label": label, onclick }, icon(path));

/** A passing message. @param {string} text @param {"good" | "bad" | ""} tone */
export function toast(text, tone = "") {
  const note = toasts.appendChild(h("p", { class: `note ${tone}` }, text));
  note.onclick = () => note.remove();
  setTimeout(() => note.remove(), tone === "bad" ? 15000 : 5000);
}

/** A modal window, gone once it is closed. @param {string} title @param {Children[]} children */
export function dialog(title, ...children) {
  const close = () => box.close();
  const head = h("header", {}, h("h2", {}, title), iconButton(ICONS.close, t("page-close"), close));
  /** @type {HTMLDialogElement} */
  const box = h("dialog", { "aria-label": title, closedby: "any", onclose: () => box.remove() }, head, ...children);
  document.body.appendChild(box).showModal();
  return box;
}

/**
 * Ask the bridge: a GET, or with a body a POST. A refusal is shown as a toast, and gives null.
 * @param {string} path
 * @param {Blob | object} [body]
 * @param {(why: string) => unknown} [refuse] Shows a refusal in another way.
 * @returns {Promise<any>} The answer's JSON.
 */
export async function api(path, body, refuse = (why) => toast(why, "bad")) {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": lang, "Content-Type": type },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    refuse(answer.error);
  } catch {
    refuse(t("page-no-bridge"));
  }
  return null;
}

/** This page as a file, with other data. @param {unknown} data */
export function pageWith(data) {
  const head = /** @type {HTMLElement} */ (document.head.cloneNode(true));
  /** @type {(selector: string, text: string) => void} */
  const write = (selector, text) => head.querySelector(selector)?.replaceChildren(text);
  write("title", t(setup.title));
  write("#setup", JSON.stringify({ ...setup, data }).replaceAll("<", "\\u003c"));
  return new Blob([`<!doctype html><html lang="${lang}">${head.outerHTML}</html>`], { type: "text/html" });
}

function switchLanguage() {
  const other = Object.keys(setup.texts).find((code) => code !== lang) ?? lang;
  const address = new URL(location.href);
  if (remember("language", other)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", other);
  if (address.href === location.href) location.reload();
  else location.replace(address);
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

function topBar() {
  const links = Object.entries(siteRoot ? SITE_LINKS : LINKS).map(([path, key]) => {
    const link = h("a", { href: (siteRoot ?? "") + path }, t(key));
    return Object.assign(link, { ariaCurrent: link.pathname === location.pathname ? "page" : null });
  });
  return h(
    "header",
    { class: "top" },
    h("span", { class: "brand" }, "tts-bridge"),
    h("nav", {}, (served || Boolean(siteRoot)) && links),
    h("button", { class: "quiet", id: "language", onclick: switchLanguage }, t("page-other-language")),
    iconButton(ICONS.theme, t("page-theme"), switchTheme),
  );
}

/** Where a page puts its content. */
export const main = h("main");
const toasts = h("div", { class: "toasts", role: "status" });

root.lang = lang;
root.dataset.theme = recall("theme") ?? "";
document.title = `${t(setup.title)} · tts-bridge`;
document.body.append(topBar(), main, toasts);

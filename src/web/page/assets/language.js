// The menu of languages, on a page whose teacher fixed none.

import { LANGUAGE_KEY, languages, say, wording } from "../../../wording/say.js";
import { el, field, menu } from "./dom.js";
import { storeText } from "./store.js";

export function offerLanguages() {
  if (languages.length < 2) return;
  const names = menu(languages.map((it) => [it.language, it.name]), () => {
    storeText(LANGUAGE_KEY, names.value);
    // The address holds it too, for a browser that keeps nothing. All work is saved, so a reload loses none.
    const address = new URL(location.href);
    address.searchParams.set("language", names.value);
    history.replaceState(history.state, "", address);
    location.reload();
  });
  for (const option of names.options) option.lang = option.value;
  names.value = wording.language;
  document.querySelector("main")?.after(el("aside", { class: "language" }, field(say("page-language"), names)));
}

// Each game's colours and title face.

const fonts = new Set();

export function applyTheme({ colours, font, hasClearDigits }) {
  const style = document.documentElement.style;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  style.setProperty("--title-font", `"${font}"`);
  document.querySelector("meta[name=theme-color]").content = colours.plate;
  if (!fonts.has(font)) {
    fonts.add(font);
    const unicodeRange = hasClearDigits ? "U+0-10FFFF" : "U+0-2F, U+3A-10FFFF";
    document.fonts.add(new FontFace(font, `url(/font/${font})`, { display: "swap", unicodeRange }));
  }
}

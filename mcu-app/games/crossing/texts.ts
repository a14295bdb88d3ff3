import { defineTexts } from "../../console/index.js";

/** The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  title: ["Mountain pass", "Horský priesmyk", "Horský průsmyk"],
  help: [
    "Climb to a hut before night falls. 1 and 4 go left and right, 2 and 3 up and down.\fAnimals and avalanches cost a life. Gusts shove you, even over the edge. The dotted ledges are safe.\fThe LED over a button is green if that way is clear, red for danger and blue for wind.",
    "Vystúp k chate, kým sa nezotmie. 1 a 4 idú vľavo a vpravo, 2 a 3 hore a dole.\fZvieratá a lavíny stoja život. Vietor ťa posúva, aj cez okraj. Bodkované rímsy sú bezpečné.\fLED nad tlačidlom je zelená, ak je cesta voľná, červená pri hrozbe a modrá pri vetre.",
    "Vystoupej k chatě, než se setmí. 1 a 4 jdou vlevo a vpravo, 2 a 3 nahoru a dolů.\fZvířata a laviny stojí život. Vítr tě posouvá, i přes okraj. Tečkované římsy jsou bezpečné.\fLED nad tlačítkem je zelená, když je cesta volná, červená při hrozbě a modrá při větru.",
  ],
  buttons: [
    "2:up 3:down\n1:left 4:right",
    "2:hore 3:dole\n1:vľavo 4:vpravo",
    "2:nahoru 3:dolů\n1:vlevo 4:vpravo",
  ],
  you: ["you", "ty", "ty"],
  hut: ["climb up to it", "vystúp k nej", "vystoupej k ní"],
  animal: ["animal: avoid", "zviera: pozor", "zvíře: pozor"],
  avalanche: ["snow: avoid", "lavína: pozor", "lavina: pozor"],
  gust: ["gust: shoves", "vietor: posúva", "vítr: posouvá"],
  coin: ["coin: points", "minca: body", "mince: body"],

  seconds: "s",
  border: "|",
  height: "^  /",
  points: "$",

  arrived: ["Safe in the hut", "Si v chate", "Jsi v chatě"],
  trampled: ["Hit by an animal", "Zrazila ťa zver", "Srazila tě zvěř"],
  buried: ["Buried in snow", "Pod lavínou", "Pod lavinou"],
  blownAway: ["Blown away", "Odvial ťa vietor", "Odvál tě vítr"],
  benighted: ["Night has fallen", "Zotmelo sa", "Setmělo se"],
});

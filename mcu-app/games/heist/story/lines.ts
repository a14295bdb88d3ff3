/** All that is said. The story, and its Slovak and Czech, are model-written. */
import { freeze } from "../../../console/index.js";
import { BARON, GRAN, PARROT, RECIPE, SENTRY, YOU } from "../art/speakers.js";
import { type Lines, line } from "./line.js";

export const ARRIVAL: Lines = freeze([
  line(
    "pinched",
    GRAN,
    "Baron Gravy has pinched my plum dumpling recipe!",
    "Barón Omáčka mi šlohol recept na slivkové knedle!",
    "Baron Omáčka mi šlohl recept na švestkové knedlíky!",
  ),
  line(
    "again",
    YOU,
    "Just write it again, Gran.",
    "Tak ho napíš znova, babi.",
    "Tak ho napiš znovu, babi.",
  ),
  line(
    "nobody",
    GRAN,
    "NOBODY must read it! It's in his safe.",
    "NIKTO ho nesmie čítať! Má ho v trezore.",
    "NIKDO ho nesmí číst! Má ho v trezoru.",
  ),
  line(
    "clues",
    GRAN,
    "He forgets the code, so he hid six clues, one on each floor.",
    "Kód zabúda, tak si schoval šesť stôp, na každé poschodie jednu.",
    "Kód zapomíná, tak si schoval šest stop, do každého patra jednu.",
  ),
  line(
    "pipe",
    GRAN,
    "Here's $50 and a scarf. Now, up the drainpipe!",
    "Tu máš $50 a šál. A šup hore odkvapom!",
    "Tady máš $50 a šálu. A šup po okapu!",
  ),
  line(
    "won",
    GRAN,
    "Like a cat! I'll be on the radio.",
    "Ako mačka! Budem na príjme.",
    "Jako kočka! Budu na příjmu.",
  ),
  line(
    "lost",
    GRAN,
    "Or use the door. It's open.",
    "Alebo dverami. Sú otvorené.",
    "Nebo dveřmi. Je otevřeno.",
  ),
]);

/** By the `tip` or `portrait` of a hall's plan. */
export const TIPS: Lines = freeze([
  line(
    "walk",
    GRAN,
    "2 and 3 walk. 4 opens a chest. Find the key!",
    "2 a 3 je chôdza, 4 otvorí truhlu. Nájdi kľúč!",
    "2 a 3 je chůze, 4 otevře truhlu. Najdi klíč!",
  ),
  line(
    "guard",
    GRAN,
    "Keep out of his light. Wait in a barrel till he's past.",
    "Nelez mu do svetla. Počkaj v sude, kým prejde.",
    "Nelez mu do světla. Počkej v sudu, než přejde.",
  ),
  line(
    "plate",
    GRAN,
    "That plate opens the gate, but not for long.",
    "Tá dlaždica otvorí mrežu, no len na chvíľu.",
    "Ta dlaždice otevře mříž, ale jen na chvíli.",
  ),
  line(
    "lever",
    GRAN,
    "The key's up high. Pull the lever, then go back.",
    "Kľúč visí vysoko. Potiahni páku a vráť sa.",
    "Klíč visí vysoko. Zatáhni za páku a vrať se.",
  ),
  line(
    "dog",
    GRAN,
    "That's Fang. He takes bribes. Find a sausage.",
    "To je Tesák. Berie úplatky. Nájdi klobásu.",
    "To je Tesák. Bere úplatky. Najdi buřt.",
  ),
  line(
    "twins",
    GRAN,
    "Twins! He got them two for one.",
    "Dvojčatá! Boli v akcii.",
    "Dvojčata! Byla v akci.",
  ),
  line(
    "horse",
    YOU,
    "The Baron on a horse. The horse looks tired.",
    "Barón na koni. Kôň vyzerá unavene.",
    "Baron na koni. Kůň vypadá unaveně.",
  ),
  line(
    "baby",
    YOU,
    "The Baron as a baby. Same moustache.",
    "Barón ako bábätko. Fúzy už mal.",
    "Baron jako mimino. Knír už měl.",
  ),
  line(
    "dinner",
    YOU,
    "A table for forty, and one plate.",
    "Stôl pre štyridsať ľudí a jeden tanier.",
    "Stůl pro čtyřicet lidí a jeden talíř.",
  ),
  line(
    "gran",
    YOU,
    "Gran, why has he got a picture of YOU?",
    "Babi, prečo tu má TVOJ portrét?",
    "Babi, proč tu má portrét TEBE?",
  ),
  line(
    "static",
    GRAN,
    "Kssh! Bad line! Kssh!",
    "Kššš! Zlý signál! Kššš!",
    "Kššš! Špatný signál! Kššš!",
  ),
]);

/** By the room's game, as are the next. */
export const AT_ROOM: Lines = freeze([
  line(
    "reflex",
    GRAN,
    "The alarm's fuse box. Press what lights up. That's how I do my banking.",
    "Poistky od alarmu. Stláčaj, čo svieti. Ja tak platím účty.",
    "Pojistky od alarmu. Mačkej, co svítí. Já tak platím účty.",
  ),
  line(
    "fishing",
    GRAN,
    "His carp has swallowed the clue. Lucky I packed your rod.",
    "Stopu zhltol jeho kapor. Ešte že máš udicu.",
    "Stopu spolkl jeho kapr. Ještě že máš prut.",
  ),
  line(
    "rhythm",
    GRAN,
    "The piano opens for one tune. Six years of lessons, dear!",
    "Klavír otvorí len jedna pieseň. Šesť rokov hudobnej, zlatko!",
    "Piano otevře jen jedna píseň. Šest let hudebky, zlato!",
  ),
  line(
    "runner",
    YOU,
    "He has a forest. Indoors. And that squirrel has my clue!",
    "On má v dome les. A tá veverička má moju stopu!",
    "On má v domě les. A ta veverka má moji stopu!",
  ),
  line(
    "crossing",
    GRAN,
    "His private Alps. Now you see why I said a scarf.",
    "Jeho súkromné Tatry. Už vieš, načo ten šál.",
    "Jeho soukromé Alpy. Už víš, nač ta šála.",
  ),
  line(
    "siege",
    GRAN,
    "Tin soldiers hold the last clue. Take no prisoners.",
    "Poslednú stopu strážia cínoví vojaci. Bez milosti!",
    "Poslední stopu hlídají cínoví vojáci. Bez milosti!",
  ),
]);

export const ROOM_WON: Lines = freeze([
  line(
    "reflex",
    YOU,
    "Alarm off. So is the fridge.",
    "Alarm je vypnutý. Chladnička tiež.",
    "Alarm je vypnutý. Lednička taky.",
  ),
  line("fishing", YOU, "Got it. A bit damp.", "Mám ju. Trochu navlhla.", "Mám ji. Trochu navlhla."),
  line(
    "rhythm",
    SENTRY,
    "Sniff. That was our song.",
    "Fňuk. To bola naša pieseň.",
    "Fňuk. To byla naše píseň.",
  ),
  line("runner", YOU, "I swapped it for a nut.", "Dala mi ju za oriešok.", "Dala mi ji za oříšek."),
  line("crossing", YOU, "I can't feel my ears.", "Necítim si uši.", "Necítím uši."),
  line(
    "siege",
    GRAN,
    "Well done. Now tidy them up.",
    "Výborne. A teraz si ich uprac.",
    "Výborně. A teď si je ukliď.",
  ),
]);

/** For a firmware that was built without the room's game. */
export const ROOM_EMPTY: Lines = freeze([
  line(
    "empty",
    YOU,
    "Closed for repairs. The clue is on the mat.",
    "Zatvorené, maľuje sa. Stopa je pod rohožkou.",
    "Zavřeno, maluje se. Stopa je pod rohožkou.",
  ),
]);

export const ROOM_LOST: Lines = freeze([
  line(
    "finders",
    PARROT,
    "Finders keepers! See you at the safe!",
    "Stopa je moja! Čakám pri trezore!",
    "Stopa je moje! Čekám u trezoru!",
  ),
  line(
    "sale",
    PARROT,
    "Clue for sale! Top floor!",
    "Predám stopu! Celkom hore!",
    "Prodám stopu! Až nahoře!",
  ),
  line(
    "butter",
    PARROT,
    "Butter fingers! My clue now!",
    "Nešika! Stopu si beriem!",
    "Nešika! Stopu si beru!",
  ),
]);

export const ESCAPED: Lines = freeze([
  line("wind", SENTRY, "Just the wind. In a scarf.", "Len vietor. V šáli.", "Jen vítr. V šále."),
  line("paid", SENTRY, "I'm not paid to run.", "Za beh ma neplatia.", "Za běh mě neplatí."),
  line(
    "coin",
    SENTRY,
    "Stop, th... Ooh, a coin!",
    "Stoj, zlo... Jéj, minca!",
    "Stůj, zlo... Jé, mince!",
  ),
]);

export const CAUGHT: Lines = freeze([
  line(
    "ticket",
    SENTRY,
    "No ticket? That's $20. Back you go.",
    "Bez lístka? Pokuta $20. A späť!",
    "Bez lístku? Pokuta $20. A zpátky!",
  ),
  line(
    "slippers",
    SENTRY,
    "No slippers! $20, and start again.",
    "Bez prezuviek! $20 a odznova.",
    "Bez přezůvek! $20 a znovu.",
  ),
  line(
    "running",
    SENTRY,
    "Running in the corridor! That's $20.",
    "Po chodbe sa nebehá! Pokuta $20.",
    "Po chodbě se neběhá! Pokuta $20.",
  ),
]);

export const RUNAWAY_DUMPLING: Lines = freeze([
  line(
    "boom",
    BARON,
    "Nine kilos of yeast should do it... Oh dear.",
    "Deväť kíl droždia by malo stačiť... Ajaj.",
    "Devět kilo droždí by mělo stačit... Ajaj.",
  ),
  line(
    "won",
    YOU,
    "Missed me! Why doesn't he use the recipe?",
    "Vedľa! Prečo nevarí podľa receptu?",
    "Vedle! Proč nevaří podle receptu?",
  ),
  line(
    "lost",
    YOU,
    "Oof. Soft, at least. Why doesn't he use the recipe?",
    "Uf. Aspoň je mäkká. Prečo nevarí podľa receptu?",
    "Uf. Aspoň je měkký. Proč nevaří podle receptu?",
  ),
  line(
    "forgot",
    GRAN,
    "He locked it up before he read it.",
    "Zamkol ho skôr, než si ho prečítal.",
    "Zamkl ho dřív, než si ho přečetl.",
  ),
]);

export const NIGHT_WALK: Lines = freeze([
  line(
    "lamp",
    GRAN,
    "It's him! Quick, be a lamp!",
    "To je on! Rýchlo, rob lampu!",
    "To je on! Rychle, dělej lampu!",
  ),
  line("won", BARON, "What a fine lamp.", "Aká pekná lampa.", "To je ale pěkná lampa."),
  line("lost", BARON, "Bless you, lamp.", "Na zdravie, lampa.", "Na zdraví, lampo."),
  line(
    "lonely",
    BARON,
    "Nobody ever asks me to lunch, you know.",
    "Vieš, mňa nikto nikdy nepozve na obed.",
    "Víš, mě nikdo nikdy nepozve na oběd.",
  ),
]);

export const PARROT_SHOP: Lines = freeze([
  line(
    "price",
    PARROT,
    "Lost clues! $50 each! Or all you've got!",
    "Stratené stopy! Kus za $50! Alebo čo máš!",
    "Ztracené stopy! Kus za $50! Nebo co máš!",
  ),
  line("robbery", YOU, "This is robbery.", "To je lúpež.", "To je loupež."),
  line("talking", PARROT, "Look who's talking!", "A to hovorí kto!", "A to říká kdo!"),
]);

export const VAULT: Lines = freeze([
  line(
    "last",
    YOU,
    "The safe! And I have all six clues.",
    "Trezor! A mám všetkých šesť stôp.",
    "Trezor! A mám všech šest stop.",
  ),
  line(
    "score",
    GRAN,
    "Each clue is a wrong guess. 1A: one digit in its place. 2B: two in wrong places.",
    "Stopa je zlý tip. 1A: jedna číslica na mieste. 2B: dve na zlom mieste.",
    "Stopa je špatný tip. 1A: jedna číslice na místě. 2B: dvě na jiném místě.",
  ),
  line(
    "dial",
    GRAN,
    "Dial with 1 to 4 till all six clues get a tick. Then ENTER.",
    "Toč 1 až 4, kým nemá každá stopa fajku. Potom ENTER.",
    "Toč 1 až 4, až má každá stopa fajfku. Pak ENTER.",
  ),
  line(
    "hold",
    GRAN,
    "Hold 2 or 3: other clues. Hold 4: hear a digit, for $40. Hold 1: ask me.",
    "Podrž 2 či 3: iné stopy. Podrž 4: číslica za $40. Podrž 1: poradím.",
    "Podrž 2 či 3: jiné stopy. Podrž 4: číslice za $40. Podrž 1: poradím.",
  ),
  line(
    "twice",
    GRAN,
    "No digit comes twice, dear.",
    "Číslice sa neopakujú, zlatko.",
    "Číslice se neopakují, zlato.",
  ),
]);

/** Why there is no digit to be heard. */
export const AT_THE_DIAL: Lines = freeze([
  line(
    "deaf",
    GRAN,
    "You left the stethoscope in the hall, dear.",
    "Fonendoskop ostal v sále, zlatko.",
    "Stetoskop zůstal v sále, zlato.",
  ),
  line(
    "heard",
    GRAN,
    "You have heard all four. Dial them!",
    "Počuli sme všetky štyri. Vytoč ich!",
    "Slyšeli jsme všechny čtyři. Vytoč je!",
  ),
]);

export const WRONG_CODE: Lines = freeze([
  line(
    "hush",
    PARROT,
    "Wrong! $10, or I scream!",
    "Zle! Daj $10, lebo kričím!",
    "Špatně! Dej $10, nebo řvu!",
  ),
  line(
    "baron",
    PARROT,
    "He tries that one too! $10!",
    "Ten skúša aj on! $10!",
    "Ten zkouší taky! $10!",
  ),
]);

export const GETAWAY: Lines = freeze([
  line(
    "peek",
    YOU,
    "Open! Just one little peek...",
    "Otvorené! Len trošku nakuknem...",
    "Otevřeno! Jen trošku nakouknu...",
  ),
  line(
    "recipe",
    RECIPE,
    "My secret dumplings\f1. Buy them frozen.\f2. Hide the box.",
    "Moje tajné knedle\f1. Kúp mrazené.\f2. Schovaj krabicu.",
    "Moje tajné knedlíky\f1. Kup mražené.\f2. Schovej krabici.",
  ),
  line("gran", YOU, "GRAN!", "BABI!", "BABI!"),
  line(
    "thief",
    BARON,
    "Stop! That lamp has my recipe!",
    "Stoj! Tá lampa má môj recept!",
    "Stůj! Ta lampa má můj recept!",
  ),
  line(
    "won",
    GRAN,
    "Right in the hay! Hop on.",
    "Rovno do sena! Nasadaj.",
    "Rovnou do sena! Nasedat.",
  ),
  line(
    "lost",
    GRAN,
    "That was the compost. Sit at the back.",
    "To bol kompost. Sadni si dozadu.",
    "To byl kompost. Sedni si dozadu.",
  ),
  line(
    "taste",
    BARON,
    "Wait! I only wanted to taste them again.",
    "Počkajte! Len som ich chcel zas ochutnať.",
    "Počkejte! Jen jsem je chtěl zas ochutnat.",
  ),
  line(
    "sunday",
    GRAN,
    "Then ASK, you old goose. Sunday at noon. Bring the parrot.",
    "Tak POVEDZ, ty trúba. V nedeľu na obed. Aj s papagájom.",
    "Tak POPROS, ty troubo. V neděli na oběd. I s papouškem.",
  ),
  line(
    "shop",
    GRAN,
    "And you, not a word. We must stop at the shop.",
    "A ty ani muk. Musíme sa staviť v obchode.",
    "A ty ani muk. Musíme se stavit v obchodě.",
  ),
]);

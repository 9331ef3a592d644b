/** The same small story in several languages. */
export const PROSE = {
  en: 'The miller went down to the river before dawn. He had not slept, and the wheel was still. “It’s the ice,” he said to his daughter—but she was already on the bridge with a lantern.',
  fr: 'Le meunier descendit à la rivière avant l’aube. Il n’avait pas dormi, et la roue était arrêtée. « C’est la glace », dit-il à sa fille, mais elle était déjà sur le pont avec une lanterne.',
  it: 'Il mugnaio scese al fiume prima dell’alba. Non aveva dormito, e la ruota era ferma. «È il ghiaccio», disse alla figlia, ma lei era già sul ponte con una lanterna, perché l’acqua non si muoveva più.',
  es: 'El molinero bajó al río antes del amanecer. No había dormido, y la rueda estaba quieta. «Es el hielo», le dijo a su hija, pero ella ya estaba en el puente con un farol.',
  pt: 'O moleiro desceu ao rio antes do amanhecer. Não tinha dormido, e a roda estava parada. «É o gelo», disse ele à filha, mas ela já estava na ponte com uma lanterna.',
  ca: 'El moliner va baixar al riu abans de l’alba. No havia dormit, i la roda era aturada. «És el gel», va dir a la seva filla, però ella ja era al pont amb un fanal.',
  de: 'Der Müller ging vor Tagesanbruch zum Fluß hinunter. Er hatte nicht geschlafen, und das Rad stand still. »Es ist das Eis«, sagte er, aber seine Tochter war schon mit einer Laterne auf der Brücke.',
  nl: 'De molenaar ging voor zonsopgang naar de rivier. Hij had niet geslapen en het rad stond stil. Het is het ijs, zei hij, maar zijn dochter was al met een lantaarn op de brug.',
  pl: 'Młynarz zszedł nad rzekę jeszcze przed świtem. Nie spał przez całą noc, a koło stało w miejscu. To przez lód, powiedział do córki, ale ona była już na moście z latarnią i patrzyła, jak woda się piętrzy. Później wrócił do młyna, żeby rozpalić ogień i zagrzać trochę mleka.',
  ru: 'Мельник спустился к реке ещё до рассвета. Он не спал всю ночь, и колесо стояло. Это всё лёд, сказал он дочери, но она уже была на мосту с фонарём и смотрела на воду.',
  el: 'Ο μυλωνάς κατέβηκε στο ποτάμι πριν από την αυγή. Δεν είχε κοιμηθεί και ο τροχός ήταν ακίνητος. Είναι ο πάγος, είπε στην κόρη του, αλλά εκείνη ήταν ήδη στη γέφυρα.',
  zh: '天还没有亮，磨坊主就下到了河边。他一夜没有睡，水车也不动了。他对女儿说，这是因为有冰，可是她已经提着灯站在桥上了。',
  ja: '粉屋は夜が明ける前に川へ下りていった。一晩中眠れず、水車は止まっていた。氷のせいだと娘に言ったが、娘はもう橋の上にいた。',
};

// Model-labelled lists of the closed word classes: articles, pronouns, prepositions, conjunctions, auxiliaries and
// particles. They mend the `stopword` package where it fails a reader of books.

/** Lists that stand in for the package's, which lack `she` and `not`, or hold `Gott`, `Mensch` and `viktig`. */
export const REPLACED: Readonly<Record<string, string>> = {
  en: `a an the this that these those some any no each every either neither all both few many much more most less other
    others another such same own several enough
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers
    herself it its itself they them their theirs themselves one oneself thou thee thy thine thyself ye
    who whom whose which what whoever whatever whichever when where why how whenever wherever however whether
    anybody anyone anything everybody everyone everything nobody none nothing somebody someone something
    about above across after against along amid among amongst around as at before behind below beneath beside besides
    between beyond by down during except for from in inside into like of off on onto out outside over per since through
    throughout till to toward towards under until unto up upon via with within without
    and but or nor so yet if because although though unless while whilst whereas than lest
    be am is are was were been being have has had having do does did doing done get gets got
    can cannot could may might must ought shall should will would hath hast doth dost shalt wilt
    not never ever always again also too very quite rather just only even still already almost perhaps else here there
    now then once thus therefore hence indeed away well yes oh o said say says
    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'd
    it'll they're they've they'd they'll that's that'd that'll there's there'd there'll here's let's one's who's who'd
    who'll who've what's what'll what're when's where's why's how's could've might've must've should've would've
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mayn't mightn't mustn't needn't
    oughtn't shan't shouldn't wasn't weren't won't wouldn't tis twas em s t mr mrs ms`,
  de: `der die das den dem des ein eine einem einen einer eines kein keine keinem keinen keiner keines
    dies diese diesem diesen dieser dieses jene jenem jenen jener jenes jede jedem jeden jeder jedes
    all alle allem allen aller alles andere anderem anderen anderer anderes anders beide beiden einige einigen einiger
    manche manchem manchen mancher manches solche solchem solchen solcher solches viel viele vielen mehr wenig
    derselbe dieselbe dasselbe denselben demselben desselben derselben dieselben denen deren dessen
    ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch sich man selbst einander etwas nichts jemand niemand
    mein meine meinem meinen meiner meines dein deine deinem deinen deiner deines sein seine seinem seinen seiner seines
    ihre ihrem ihren ihrer ihres unser unsere unserem unseren unserer unseres euer eure eurem euren eurer eures
    wer wen wem wessen was wann warum wie wo woher wohin welche welchem welchen welcher welches
    ab am an ans auf aufs aus außer bei beim bis durch für gegen hinter im in ins mit nach neben ohne seit statt trotz
    über um unter vom von vor während wegen zu zum zur zwischen
    aber als bevor da damit dass daß denn doch falls indem nachdem ob obwohl oder sondern sowie und weder weil wenn
    bin bist ist sind seid war warst waren wart sei seien wäre wären gewesen hab habe hast hat haben habt hatte hattest
    hatten hätte hätten gehabt werde wirst wird werden werdet wurde wurden würde würden worden geworden
    kann kannst können könnt konnte konnten könnte könnten muss muß musst mußt müssen musste mußte mussten mußten
    müsste müßte soll sollst sollen sollte sollten will willst wollen wollte wollten darf dürfen durfte mag möchte
    also auch bereits dabei dadurch dafür daher dann daran darauf darin darum davon dazu deshalb dort eben einmal etwa
    ganz gar her hier hin immer ja jedoch jetzt mal nein nicht nie noch nun nur schon sehr so sogar sonst vielleicht
    wieder wohl zwar sagte sagt gibt's geht's ist's war's`,
  sv: `en ett den det de denna detta dessa någon något några ingen inget inga varje all allt alla samma sådan sådant sådana
    jag mig du dig han honom hon henne vi oss ni er dem sig man själv min mitt mina din ditt dina sin sitt sina hans
    hennes dess deras vår vårt våra ert era vem vad vilken vilket vilka vars som när var vart varför hur
    av bakom efter från för före genom hos i inom med mellan mot om på till under ur utan vid åt över
    att då eftersom eller fast medan men och samt så än
    är vara varit har ha hade haft bli blir blev blivit kan kunde ska skall skulle vill ville måste får fick
    aldrig alltid bara dock där ej här icke in inte ja ju mer mycket nej ner nog nu också redan sedan upp ut väl ännu sade sa`,
};

/** Words that the package's lists leave out. */
export const ADDED: Readonly<Record<string, string>> = {
  fr: `elles celui celle ceux celles ça ci là dont quoi lequel laquelle lesquels lesquelles tout toute tous toutes chaque
    quelque quelques autre autres mêmes rien si comme quand car donc ni or puis alors plus moins très trop bien aussi
    encore déjà jamais non oui peu tant point chez contre depuis entre vers sous après avant pendant fait dit`,
  it: `è fra su po ne ce me te sé egli ella esso essa essi esse ciò quel quei quegli quali tutta tutte ogni altro altra
    altri altre qualche quando mentre però poi già ancora mai sempre molto così qui qua là lì né no sì senza dopo
    sopra sotto verso essere avere stato stata fare fatto fa disse`,
  es: `unos unas lo este esta esto estos estas esa esos esas aquel aquella aquello aquellos aquellas yo nosotros nosotras
    vosotros vosotras vos usted ustedes ellos ellas ello les os conmigo contigo mis tu tus mío mía tuyo tuya suyo suya
    nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras todo toda todos todas otra otros otras algo
    alguien algún alguno alguna algunos algunas nada nadie ningún ninguno ninguna cada mucho mucha muchos muchas tanto
    tan tal mismo misma quién quienes cuál cuales cuyo cuya cuándo dónde cómo cuanto ante bajo entre hacia según tras
    e u si sino aunque pues mas mientras así aquí allí ahí ahora antes después entonces aún aun nunca siempre solo sólo
    ser soy eres es somos son era eras éramos eran fui fue fuimos fueron sea sean fuera fuese será serán sería sido
    estar estoy estás está estamos están estaba estaban estuvo esté haber he has ha hemos han hay había habían hubo
    haya hubiera hubiese habrá habría tener tengo tiene tienen tenía dijo`,
  pt: `é ser sou somos são era eram fui foi foram fora seja fosse será seria sido estar estou está estamos estão estava
    estavam esteve ter tenho tem temos têm tinha tinham teve haver há havia houve uns todo toda todos todas tudo nada
    cada outro outra outros outras algum alguma mim si onde porque pois então assim ainda aqui ali lá tão sobre sob
    desde neste nesta nesse nessa deste desta desse dessa disse`,
  ru: `её ещё всё нём неё чём это эта этих этим оно ими ними нему нам нами вами мной мною тебе тобой собой свой своя свое
    своё свои своего своей своих своим своем своём мое моё мои твой наш наша наши ваш ваша ваши та те той тех ту весь
    вся всем который которая которое которые которого которой которых котором которым также здесь очень ко`,
  zh: `我们 你们 他们 她们 它 它们 这个 那个 这些 那些 这样 那样 这里 那里 什么 怎么 一个 没有 不是 就是 但是 因为 所以 如果
    而 但 却 便 才 只 将 被 让 给 从 以 其 所 则 乃 去 上 下 里 没 要 能 可 自己
    我們 你們 他們 她們 它們 們 這 這個 那個 這些 這樣 那樣 這裡 那裡 這裏 那裏 什麼 甚麼 怎麼 麼 一個 個 沒有 沒 因為 與 並 該
    誰 幾 來 嗎 兒 著 說 還 為 於 對 會 請 卻 將 讓 給 從 則 裡 裏 時`,
};

/** The cut-off forms that are tokens of their own, each followed by an apostrophe. */
export const ELIDED: Readonly<Record<string, string>> = {
  fr: 'c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu quelqu',
  it: 'c d l m n s t v ch gl un all agl coll dall dagl dell degl nell negl sull sugl quell quest com cos dov anch senz tutt',
};

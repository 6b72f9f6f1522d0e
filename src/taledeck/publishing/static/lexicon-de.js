(function(){function e(){this.p=function(e){this.j=e,this.cursor=0,this.a=this.j.length,this.f=0,this.c=this.cursor,this.d=this.a},this.z=function(){return this.j},this.w=function(e){this.j=e.j,this.cursor=e.cursor,this.a=e.a,this.f=e.f,this.c=e.c,this.d=e.d},this.i=function(e,t,n){if(this.cursor>=this.a)return!1;var r=this.j.charCodeAt(this.cursor);return!(r>n)&&!(r<t)&&!!(e[(r-=t)>>>3]&1<<(7&r))&&(this.cursor++,!0)},this.n=function(e,t,n){if(this.cursor<=this.f)return!1;var r=this.j.charCodeAt(this.cursor-1);return!(r>n)&&!(r<t)&&!!(e[(r-=t)>>>3]&1<<(7&r))&&(this.cursor--,!0)},this.k=function(e,t,n){if(this.cursor>=this.a)return!1;var r=this.j.charCodeAt(this.cursor);return(r>n||r<t||!(e[(r-=t)>>>3]&1<<(7&r)))&&(this.cursor++,!0)},this.q=function(e,t,n){if(this.cursor<=this.f)return!1;var r=this.j.charCodeAt(this.cursor-1);return(r>n||r<t||!(e[(r-=t)>>>3]&1<<(7&r)))&&(this.cursor--,!0)},this.m=function(e){return!(this.a-this.cursor<e.length)&&this.j.slice(this.cursor,this.cursor+e.length)==e&&(this.cursor+=e.length,!0)},this.g=function(e){return!(this.cursor-this.f<e.length)&&this.j.slice(this.cursor-e.length,this.cursor)==e&&(this.cursor-=e.length,!0)},this.o=function(e){for(var t=0,n=e.length,r=this.cursor,i=this.a,a=0,o=0,s=!1;;){var c,l=t+(n-t>>>1),u=0,d=a<o?a:o,f=e[l];for(c=d;c<f[0].length;c++){if(r+d==i){u=-1;break}if((u=this.j.charCodeAt(r+d)-f[0].charCodeAt(c))!=0)break;d++}if(0>u?(n=l,o=d):(t=l,a=d),1>=n-t){if(0<t||n==t||s)break;s=!0}}for(;;){if(a>=(f=e[t])[0].length&&(this.cursor=r+f[0].length,4>f.length||(t=f[3](this),this.cursor=r+f[0].length,t)))return f[2];if(0>(t=f[1]))return 0}},this.h=function(e){for(var t=0,n=e.length,r=this.cursor,i=this.f,a=0,o=0,s=!1;;){var c,l=t+(n-t>>1),u=0,d=a<o?a:o,f=e[l];for(c=f[0].length-1-d;0<=c;c--){if(r-d==i){u=-1;break}if((u=this.j.charCodeAt(r-1-d)-f[0].charCodeAt(c))!=0)break;d++}if(0>u?(n=l,o=d):(t=l,a=d),1>=n-t){if(0<t||n==t||s)break;s=!0}}for(;;){if(a>=(f=e[t])[0].length&&(this.cursor=r-f[0].length,4>f.length||(t=f[3](this),this.cursor=r-f[0].length,t)))return f[2];if(0>(t=f[1]))return 0}},this.s=function(e,t,n){var r=n.length-(t-e);return this.j=this.j.slice(0,e)+n+this.j.slice(t),this.a+=r,this.cursor>=t?this.cursor+=r:this.cursor>e&&(this.cursor=e),r},this.t=function(){return!(0>this.c)&&!(this.c>this.d)&&!(this.d>this.a)&&!(this.a>this.j.length)},this.b=function(e){var t=!1;return this.t()&&(this.s(this.c,this.d,e),t=!0),t},this.e=function(){return this.b(``)},this.r=function(e,t,n){t=this.s(e,t,n),e<=this.c&&(this.c+=t),e<=this.d&&(this.d+=t)},this.u=function(){var e=``;return this.t()&&(e=this.j.slice(this.c,this.d)),e},this.v=function(){return this.j.slice(0,this.a)}}var t=new function(){var t=new e,n=[[``,-1,5],[`U`,0,2],[`Y`,0,1],[`ä`,0,3],[`ö`,0,4],[`ü`,0,2]],r=[[`e`,-1,2],[`em`,-1,1],[`en`,-1,2],[`ern`,-1,1],[`er`,-1,1],[`s`,-1,3],[`es`,5,2]],i=[[`en`,-1,1],[`er`,-1,1],[`st`,-1,2],[`est`,2,1]],a=[[`ig`,-1,1],[`lich`,-1,1]],o=[[`end`,-1,1],[`ig`,-1,2],[`ung`,-1,1],[`lich`,-1,3],[`isch`,-1,2],[`ik`,-1,2],[`heit`,-1,3],[`keit`,-1,4]],s=[17,65,16,1,0,0,0,0,0,0,0,0,0,0,0,0,8,0,32,8],c=[117,30,5],l=[117,30,4],u=0,d=0,f=0;this.l=function(){var e=t.cursor;return function(){for(var e=t.cursor;;){var n=t.cursor;e:{t:{var r=t.cursor;if(t.c=t.cursor,t.m(`ß`)){if(t.d=t.cursor,!t.b(`ss`))return;break t}if(t.cursor=r,t.cursor>=t.a)break e;t.cursor++}continue}t.cursor=n;break}for(t.cursor=e;;){e=t.cursor;e:{for(;;){n=t.cursor;t:if(t.i(s,97,252)){t.c=t.cursor;n:{if(r=t.cursor,t.m(`u`)&&(t.d=t.cursor,t.i(s,97,252))){if(!t.b(`U`))return;break n}if(t.cursor=r,!t.m(`y`)||(t.d=t.cursor,!t.i(s,97,252)))break t;if(!t.b(`Y`))return}t.cursor=n;break}if(t.cursor=n,t.cursor>=t.a)break e;t.cursor++}continue}t.cursor=e;break}}(),t.cursor=e,e=t.cursor,function(){d=f=t.a;var e=t.cursor,n=t.cursor+3;if(!(n>t.a)){for(t.cursor=n,u=t.cursor,t.cursor=e;!t.i(s,97,252);){if(t.cursor>=t.a)return;t.cursor++}for(;!t.k(s,97,252);){if(t.cursor>=t.a)return;t.cursor++}for((f=t.cursor)<u&&(f=u);!t.i(s,97,252);){if(t.cursor>=t.a)return;t.cursor++}for(;!t.k(s,97,252);){if(t.cursor>=t.a)return;t.cursor++}d=t.cursor}}(),t.cursor=e,t.f=t.cursor,t.cursor=t.a,function(){var e,n=t.a-t.cursor;e:if(t.d=t.cursor,(e=t.h(r))!=0&&(t.c=t.cursor,f<=t.cursor))switch(e){case 1:if(!t.e())return;break;case 2:if(!t.e())return;if(e=t.a-t.cursor,t.d=t.cursor,t.g(`s`)){if(t.c=t.cursor,t.g(`nis`)){if(!t.e())return}else t.cursor=t.a-e}else t.cursor=t.a-e;break;case 3:if(!t.n(c,98,116))break e;if(!t.e())return}t.cursor=t.a-n,n=t.a-t.cursor;e:if(t.d=t.cursor,(e=t.h(i))!=0&&(t.c=t.cursor,f<=t.cursor))switch(e){case 1:if(!t.e())return;break;case 2:if(!t.n(l,98,116)||(e=t.cursor-3)<t.f)break e;if(t.cursor=e,!t.e())return}t.cursor=t.a-n,n=t.a-t.cursor;e:if(t.d=t.cursor,(e=t.h(o))!=0&&(t.c=t.cursor,d<=t.cursor))switch(e){case 1:if(!t.e())return;e=t.a-t.cursor;t:if(t.d=t.cursor,t.g(`ig`)){t.c=t.cursor;var s=t.a-t.cursor;if(t.g(`e`)){t.cursor=t.a-e;break t}if(t.cursor=t.a-s,d<=t.cursor){if(!t.e())return}else t.cursor=t.a-e}else t.cursor=t.a-e;break;case 2:if(e=t.a-t.cursor,t.g(`e`))break e;if(t.cursor=t.a-e,!t.e())return;break;case 3:if(!t.e())return;e=t.a-t.cursor;t:{if(t.d=t.cursor,s=t.a-t.cursor,!t.g(`er`)&&(t.cursor=t.a-s,!t.g(`en`))){t.cursor=t.a-e;break t}if(t.c=t.cursor,f<=t.cursor){if(!t.e())return}else t.cursor=t.a-e}break;case 4:if(!t.e())return;if(e=t.a-t.cursor,t.d=t.cursor,t.h(a)==0)t.cursor=t.a-e;else if(t.c=t.cursor,d<=t.cursor){if(!t.e())return}else t.cursor=t.a-e}t.cursor=t.a-n}(),t.cursor=t.f,e=t.cursor,function(){for(var e;;){var r=t.cursor;e:if(t.c=t.cursor,(e=t.o(n))!=0){switch(t.d=t.cursor,e){case 1:if(!t.b(`y`))return;break;case 2:if(!t.b(`u`))return;break;case 3:if(!t.b(`a`))return;break;case 4:if(!t.b(`o`))return;break;case 5:if(t.cursor>=t.a)break e;t.cursor++}continue}t.cursor=r;break}}(),t.cursor=e,!0},this.stemWord=function(e){return t.p(e),this.l(),t.j}},n=`# The everyday words that companions know. docs/companions.md explains each section.

[articles]
der die das den dem des ein eine einem einen einer eines dieser diese dieses sein seine seinem seinen seiner ihre ihrem ihren ihrer dein deine deiner deinen mein meine im am zum zur vom beim ins

[negations]
kein keine keinem keinen keiner keins nicht ohne nichts nie weder außer fehlt weg

[conjunctions]
und aber auch sondern

[alternatives]
oder noch

[small]
ab alle alles als an auf aus bei beschreib beschreibe bild bilder bildern bitte da dabei dahinter danke darauf darin darüber dass denn doch dort drauf du durch er es etwas euch für ganz gerade gibt
habe haben habt hallo hast hat her hier hin hinter ich ihm ihn ihnen ihr in irgendwer irgendwo ist ja jemand jemanden kann kannst karte karten mal man mehr mir mit nach neben nur ob sag schon sehe sehen sehr
seht sich sie siehst sieht sind so suche trägt tragen über um uns unter viel viele von vor wann war was welche welcher welches wem wen wer wie wir wird werden wo zeig zeigt zu zwischen

[compounds]
any

[unstemmed]
wein hase hose reis eis eisen leiter mauer bauer feuer kuchen tasche fischer hut hütte

[forms]
kein mensch < niemand; schlafen < schläft, schlafend, schlafende, schlafenden, schlafender; weinen < weint, weinend, weinende, weinendes, weinenden
lachen < lacht, lachend, lachende, lachendes; lächeln < lächelt, lächelnd, lächelnde, lächelnder, lächelnden; essen < isst, frisst, fressen, gegessen, gefressen
halten < hält; fallen < fällt, gefallen; laufen < läuft; lesen < liest; geben < gab; werfen < wirft, geworfen; zerbrochen < bricht, zerbricht, gebrochen, brechen
zerrissen < reißt, zerreißt, gerissen; regen < regnet; schnee < schneit; sitzen < sitzt; stehen < steht; liegen < liegt; knien < kniet; springen < springt; fliegen < fliegt
schwimmen < schwimmt; ziehen < zieht; rennen < rennt; schreien < schreit; niesen < niest; küssen < küsst; umarmen < umarmt; lecken < leckt; winken < winkt; brennen < brennt
stricken < strickt; angeln < angelt; tanzen < tanzt; verstecken < versteckt; graben < gräbt; trinken < trinkt; schneiden < schneidet, geschnitten; hut < hüte, huts; tiger < tigerin
eins < 1; zwei < 2; drei < 3; vier < 4; fünf < 5; sechs < 6

[beings]
mensch, tier

[things]
mensch, leute, person > mann, frau, kind, baby, dorfbewohner; mann, herr > großvater, vater, matrose, bauer, bäcker, könig, fischer, fährmann; frau, dame > großmutter, mutter, königin
kind > mädchen, junge; junge, bub; baby, säugling; mutter, mama; vater, papa; großvater, opa, opi, alter mann, greis; großmutter, oma, omi, alte frau
bäcker, koch; matrose, seemann, kapitän; bauer, landwirt; friseur, frisör, barbier; geist, gespenst; dieb, räuber; polizei, polizist
gesicht > wange, kinn; mund, maul > schnabel; nase, schnauze; hand > faust, finger; bein > knie, schienbein, pfote; pfote, tatze; haar, fell, frisur > perücke; schnurrbart, schnauzer; bart > schnurrbart
knochen, skelett, gräte > schädel, fossil; wunde, verletzung, blut > narbe; verband, pflaster, binde > schiene; spur, abdruck, fußspur, fußabdruck, pfotenspur, fährte
tier > vogel, fisch, insekt, katze, hund, tiger, bär, pferd, kuh, schwein, maus, hase, frosch, krebs, wal, dinosaurier, wolf
katze, kater, kätzchen; hund, welpe > pudel; pferd, pony; maus, ratte; hase, kaninchen; frosch, kröte; vogel > huhn, ente, pelikan, möwe, eule; huhn, henne, hahn, küken; krebs, krabbe
insekt, käfer > fliege, biene, ameise, schmetterling, glühwürmchen, spinne; dinosaurier, dino, saurier > triceratops
nacht, nachts, mitternacht > mond, stern; tag, tagsüber > sonne; sonne, sonnig, sonnenschein; sonnenaufgang, morgen, morgengrauen; sonnenuntergang, abend, dämmerung
wolke, bewölkt; regen, regnerisch; schnee, verschneit, flocke; sturm, unwetter, gewitter > schneesturm; wind, windig > sturm; nebel, neblig, dunst
eis, gefroren, vereist > eiszapfen; winter > schnee; dampf > rauch; wasser > fluss, meer, see, pfütze, wasserfall; fluss, bach; meer, ozean; see, teich
strand > sand; steg, anleger, kai, hafen; berg, gebirge, gipfel > klippe, hügel; hügel, hang; klippe, felswand; schlucht, abgrund; höhle, grotte
stein, fels; boden, erde > schlamm; feld, wiese, acker; gras, rasen; garten, park, hof; straße, pfad; stadt, dorf; draußen > himmel, sonne; drinnen, innen > zimmer
wald, dschungel > baum, bambus; baum > tanne, ast; tanne, kiefer, fichte; ast, zweig; blatt, laub; pflanze > blume, busch, schilf; blume, blüte > gänseblümchen; dorn, gestrüpp; samen, korn
stock, stange, stab; holz > brett; feuer, flamme, lagerfeuer > glut; schatten, silhouette; licht > lampe, kerze, fackel; lampe, laterne, lampion
haus, hütte, zuhause; laden, geschäft, salon; burg, schloss; tür, eingang, tor; treppe, stufe; stuhl, sessel, hocker; decke, bettdecke; zimmer, raum
ofen, herd; grabstein, friedhof; boot, schiff, kahn, fähre > floß; auto, wagen; fahrrad; kinderwagen, buggy
tasche, sack, beutel > koffer; koffer, gepäck; kiste, schachtel, truhe; geschenk, paket; tasse, becher; teller > schale; schale, schüssel, napf; seil, schnur, strick; wolle, garn, knäuel; besen, bürste
waffe > speer, schwert, messer; speer, harpune, dreizack, lanze; schlinge; schirm, regenschirm; geld, münze; telefon, handy; foto, fotografie; plakat, poster; ball, kugel; spielzeug > ball, puppe
musik, lied; haufen, stapel; liebe, verliebt > herz, küssen; hut > mütze, helm; mütze, kappe, haube; mantel, jacke; schal, halstuch; schuh > stiefel, sandale
nahrung, mahlzeit, abendessen > brot, kuchen, obst, teller; brot, laib, baguette; kuchen, keks, torte; obst, frucht > apfel, pflaume, birne; gemüse > kohl, karotte; kohl, salat; süßigkeit, bonbon > schokolade

[qualities]
froh, glücklich, fröhlich, freude, freut > lächeln, lachen; lächeln, grinst > lachen; lachen, kichert; traurig, unglücklich > weinen; weinen, träne, schluchzt, heult
wütend, böse, sauer, zornig, wut; angst, ängstlich, erschrocken, entsetzt > besorgt; besorgt, nervös; überrascht, erstaunt, verblüfft, staunt; müde > gähnt; stolz
zerbrochen, kaputt, zersplittert, zerstört, entzwei > zerdrückt, zerrissen, stumpf; heil, unversehrt; zerrissen, zerfetzt; zerdrückt, platt; geflickt, repariert; verletzt, verwundet > wunde, verband, geschwollen
tot, stirbt, gestorben; lebendig; schlafen; wach; offen, geöffnet; geschlossen; leer; voll; nass, durchnässt; trocken; sauber; schmutzig, dreckig; brennen, angezündet, leuchtet; erloschen; dunkel > nacht; heiß; kalt > schnee
groß, riesig; klein, winzig; lang; kurz; alt; kahl, glatze; haarig; gestreift, streifen; rund; allein; fern; schön; halb, hälfte
rot; orange; gelb, golden; grün; blau; lila, violett; rosa, pink; braun; schwarz; weiß; grau; eins; zwei; drei; vier; fünf; sechs
halten; umarmen, umarmung, kuscheln; küssen; geben, reicht; essen, beißt; trinken; braten, brät, kocht, grillt; lecken; gehen, geht, wandert; laufen, rennen; springen, hüpft
klettert; schwimmen; tanzen; fallen, stürzt; sitzen; stehen; knien; liegen; verstecken; schaut, guckt, beobachtet; winken; ziehen, schleppt; schiebt; werfen; schneiden; graben
bauen, baut; knoten, bindet; schreien, ruft, brüllt; singt; niesen; lesen; stricken; wartet; spielt; hilft, rettet; angeln > angel

[opposites]
zerbrochen, heil; zerrissen, heil; offen, geschlossen; leer, voll; nass, trocken; sauber, schmutzig; brennen, erloschen; groß, klein; lang, kurz; schlafen, wach; froh, traurig; eins, zwei, drei, vier, fünf

[others]
adler affe anker arm auge axt badewanne bambus banane bank bauch bett blase blitz brief brille brücke bruder brunnen buch bus butter clown dach delfin drache ei eichhörnchen eimer einhorn elefant engel erdbeere esel
fahne feder fee fenster fernseher feuerwehr flasche fledermaus flügel flugzeug freund fuchs fuß gabel gans geburtstag geige giraffe gitarre glas glocke gürtel hai hals hammer handschuh handtuch hemd hexe himmel hirsch honig hose hubschrauber
igel insel käfig kamel kamm kanone käse kette kirche kirsche kissen klavier kleid knoblauch knopf kopf korb kristall krokodil krone leiter leuchtturm loch löffel löwe luftballon lupe maske mauer milch monster motorrad mühle
nadel nest netz ohr palme panda papagei papier pfeffer pilz pinguin pirat pistole pizza prinz prinzessin rad rakete regal regenbogen reh reis ring ritter roboter rock rücken säge salz schaf schatz schaufel schere schild schildkröte
schlange schlitten schlüssel schnecke schneemann schrank schule schulter schwanz schwester seestern socke sofa soldat spiegel stroh suppe taube teppich tisch tomate topf traktor trommel tunnel turm uhr umhang vampir vorhang vulkan
wand wiege wurm wurst wüste zahn zauberer zaun zebra zeitung zelt ziege zirkus zitrone zopf zug zunge
`,r=globalThis;(function(e,t){r.taledeckLexicons=new Map(r.taledeckLexicons).set(e,t)})(`de`,{text:n,stemmer:function(e){return t.stemWord(e)}})})();
package perrengue

// builtInStories holds the English, Portuguese and Dutch of each story card. None refers to the item, so each
// goes with an item of any gender and number.
var builtInStories = [][3]string{
	{
		"It was my first day at the new job…",
		"Era meu primeiro dia no emprego novo…",
		"Het was mijn eerste dag op mijn nieuwe werk…",
	},
	{
		"The lift stopped between two floors…",
		"O elevador parou entre dois andares…",
		"De lift bleef tussen twee verdiepingen hangen…",
	},
	{
		"Airport security had a few questions…",
		"O pessoal do raio X do aeroporto tinha umas perguntinhas…",
		"De douane op het vliegveld had nog een paar vragen…",
	},
	{"Five minutes before the wedding…", "Faltavam cinco minutos para o casamento…", "Vijf minuten voor de bruiloft…"},
	{
		"Grandma made me swear never to tell this…",
		"A vovó me fez jurar que eu nunca ia contar isso…",
		"Ik heb oma beloofd dit nooit te vertellen…",
	},
	{"I thought my camera was off…", "Eu achei que a câmera estava desligada…", "Ik dacht dat mijn camera uit stond…"},
	{
		"That is why the zoo won't let me in any more.",
		"É por isso que eu não posso mais entrar no zoológico.",
		"En daarom mag ik de dierentuin niet meer in.",
	},
	{
		"At three in the morning, a noise came from the kitchen…",
		"Às três da manhã, veio um barulho da cozinha…",
		"Om drie uur 's nachts klonk er gestommel in de keuken…",
	},
	{"I only popped out for some bread…", "Eu só tinha saído para comprar pão…", "Ik ging alleen even brood halen…"},
	{
		"The video made it look so easy…",
		"No tutorial parecia tão fácil…",
		"In het filmpje zag het er zo makkelijk uit…",
	},
	{
		"The first time I met the in-laws…",
		"No dia em que fui conhecer meus sogros…",
		"De eerste keer bij mijn schoonouders…",
	},
	{
		"The satnav swore it was a shortcut…",
		"O GPS jurou que era um atalho…",
		"Volgens de navigatie was dit een kortere weg…",
	},
	{
		"The firefighters are still laughing about it.",
		"Os bombeiros dão risada disso até hoje.",
		"Bij de brandweer lachen ze er nog steeds om.",
	},
	{"Halfway through my driving test…", "Bem no meio da prova de direção…", "Halverwege mijn rijexamen…"},
	{"I woke up at the last stop…", "Acordei no ponto final…", "Ik werd wakker bij de eindhalte…"},
	{
		"The aliens had just one request…",
		"Os alienígenas só tinham um pedido…",
		"De marsmannetjes hadden maar één verzoek…",
	},
	{
		"It turned out not to be a costume party…",
		"Acontece que a festa não era à fantasia…",
		"Het bleek helemaal geen verkleedfeest te zijn…",
	},
	{
		"The door clicked shut, and I was outside in a towel…",
		"A porta bateu e eu fiquei do lado de fora, só de toalha…",
		"De deur viel in het slot en daar stond ik, in mijn handdoek…",
	},
	{
		"My uncle had a brilliant business idea…",
		"Meu tio teve uma ideia genial para ficar rico…",
		"Mijn oom had een geniaal plan om rijk te worden…",
	},
	{
		"In the last minute of the cup final…",
		"Aos 45 do segundo tempo, na final do campeonato…",
		"In de laatste minuut van de bekerfinale…",
	},
	{
		"I can explain why my homework isn't done…",
		"Professora, eu posso explicar por que não fiz a lição…",
		"Juf, ik kan uitleggen waarom mijn huiswerk niet af is…",
	},
	{
		"On our first night camping, it started to pour…",
		"Na primeira noite do acampamento, caiu um toró…",
		"De eerste nacht op de camping begon het te hozen…",
	},
	{
		"The will had one odd condition…",
		"O testamento tinha uma condição esquisita…",
		"In het testament stond één vreemde voorwaarde…",
	},
	{
		"And that is how I ended up on the evening news.",
		"E foi assim que eu fui parar no jornal da noite.",
		"En zo kwam ik dus in het achtuurjournaal.",
	},
	{
		"All I had to do was water the neighbour's plants…",
		"Era só regar as plantas da vizinha…",
		"Ik hoefde alleen maar de planten van de buren water te geven…",
	},
	{
		"The power went out in the middle of Christmas dinner…",
		"Acabou a luz no meio da ceia de Natal…",
		"Midden in het kerstdiner viel de stroom uit…",
	},
	{
		"The magician asked for a volunteer…",
		"O mágico pediu um voluntário…",
		"De goochelaar vroeg om een vrijwilliger…",
	},
	{"Day twelve on the desert island…", "Décimo segundo dia na ilha deserta…", "Dag twaalf op het onbewoonde eiland…"},
	{
		"I sent the message to the family group by mistake…",
		"Mandei a mensagem no grupo da família sem querer…",
		"Ik stuurde het berichtje per ongeluk naar de familie-app…",
	},
	{
		"The bill came, and my wallet was at home…",
		"A conta chegou, e a carteira tinha ficado em casa…",
		"De rekening kwam en mijn portemonnee lag nog thuis…",
	},
	{
		"The sign clearly said “Do not touch”…",
		"A placa dizia bem claro: “Não toque”…",
		"Er stond toch echt ‘Niet aanraken’ op het bordje…",
	},
	{
		"I was left in charge of twenty toddlers…",
		"Sobrou para mim cuidar de vinte criancinhas…",
		"Ik moest in mijn eentje op twintig kleuters passen…",
	},
	{
		"The time machine dropped me in the Middle Ages…",
		"A máquina do tempo me largou na Idade Média…",
		"De tijdmachine zette me af in de middeleeuwen…",
	},
	{
		"The dentist said, “I've never seen this before”…",
		"O dentista falou: “Isso eu nunca tinha visto”…",
		"De tandarts zei: ‘Dit heb ik nog nooit gezien’…",
	},
	{
		"I had forgotten Mum's birthday…",
		"Eu tinha esquecido o aniversário da minha mãe…",
		"Ik was de verjaardag van mijn moeder vergeten…",
	},
	{"At the very top of the Ferris wheel…", "Lá no alto da roda-gigante…", "Helemaal boven in het reuzenrad…"},
	{
		"I may have exaggerated a little on my CV…",
		"Talvez eu tenha exagerado um pouco no currículo…",
		"Ik had mijn cv misschien een tikje aangedikt…",
	},
	{
		"A pigeon had been following me all day…",
		"Um pombo passou o dia inteiro me seguindo…",
		"Ik werd al de hele dag gevolgd door een duif…",
	},
	{
		"It was supposed to be a surprise party…",
		"Era para ser uma festa surpresa…",
		"Het had een verrassingsfeestje moeten worden…",
	},
	{
		"The tide came in faster than we expected…",
		"A maré subiu mais rápido do que a gente esperava…",
		"Het werd sneller vloed dan we dachten…",
	},
	{
		"Somebody mistook me for a celebrity…",
		"Me confundiram com uma celebridade…",
		"Iemand zag me aan voor een beroemdheid…",
	},
	{
		"The curtain rose, and I had forgotten my lines…",
		"A cortina abriu e me deu um branco…",
		"Het doek ging op en ik was mijn tekst kwijt…",
	},
	{
		"The neighbours called an emergency meeting…",
		"O síndico convocou uma reunião de emergência…",
		"De buren riepen een spoedvergadering bijeen…",
	},
	{"I won first prize in the raffle…", "Ganhei o primeiro prêmio da rifa…", "Ik won de hoofdprijs bij de bingo…"},
	{
		"My phone was down to one per cent…",
		"Meu celular estava com um por cento de bateria…",
		"Mijn telefoon had nog één procent…",
	},
	{
		"The hotel looked nothing like the photos…",
		"A pousada não tinha nada a ver com as fotos…",
		"Het hotel leek totaal niet op de foto's…",
	},
	{"“Is there a doctor on board?”", "“Tem algum médico a bordo?”", "‘Is er een dokter aan boord?’"},
	{
		"My short career as a spy began on a Tuesday…",
		"Minha curta carreira na espionagem começou numa terça-feira…",
		"Mijn korte loopbaan als spion begon op een dinsdag…",
	},
	{
		"The cooking show gave us ten more minutes…",
		"Faltavam dez minutos para acabar a prova do programa de culinária…",
		"We hadden nog tien minuten in de kookwedstrijd…",
	},
	{
		"We were moving house, with one very small car…",
		"Era dia de mudança, e a gente só tinha um Fusca…",
		"We gingen verhuizen, met alleen een bakfiets…",
	},
	{
		"The ghost in the attic just wanted some company…",
		"O fantasma do sótão só queria companhia…",
		"Het spook op zolder wilde alleen maar wat gezelschap…",
	},
	{
		"I lost a bet with my little cousin…",
		"Perdi uma aposta para o meu priminho…",
		"Ik had een weddenschap met mijn kleine neefje verloren…",
	},
	{
		"Nobody told me that I sleepwalk…",
		"Ninguém tinha me contado que eu ando dormindo…",
		"Niemand had me verteld dat ik slaapwandel…",
	},
	{
		"The whole library turned round to look…",
		"A biblioteca inteira virou para olhar…",
		"De hele bibliotheek keek om…",
	},
	{
		"Somehow I was leading the carnival parade…",
		"Quando vi, eu estava puxando o bloco de Carnaval…",
		"Voor ik het wist liep ik voorop in de carnavalsoptocht…",
	},
	{
		"The genie was a little hard of hearing…",
		"O gênio da lâmpada não escutava muito bem…",
		"De geest uit de fles was een beetje doof…",
	},
	{"After six hours in the traffic jam…", "Depois de seis horas no engarrafamento…", "Na zes uur in de file…"},
	{
		"The dog looked far too innocent…",
		"O cachorro estava com uma cara inocente demais…",
		"De hond keek veel te onschuldig…",
	},
	{
		"I never meant to break the world record…",
		"Eu nem queria bater o recorde mundial…",
		"Het was nooit mijn bedoeling het wereldrecord te breken…",
	},
	{
		"And now there is a statue of me in the town square.",
		"E hoje tem uma estátua minha na praça da cidade.",
		"En nu staat er een standbeeld van mij op het dorpsplein.",
	},
}

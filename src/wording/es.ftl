### Spanish: neutral school Spanish that says "tú". A model wrote it, and no native speaker has reviewed it.
### The files in en/ say what each message's values are. The last two parts have no English there.

## The language

language-name = Español
language-other-names = Spanish, espanol, castellano, spa
language-common-words =
    moneda monedas centavo centavos sujetapapeles gana ganan ganas ganar ganaran pierde pierden si cuando porque solo
    siempre nunca entonces esta estan estar hay tiene tienen puede pueden cubrir tablero casilla casillas cuadro cuadros
    cuadrado cuadrados fila filas columna columnas esquina esquinas borde orilla centro mismo misma mismos distinto
    distintos distintas diferente diferentes colores oscura oscuras oscuro clara claras claro negro negra negras blanco
    blanca blancas juntas juntos separadas lejos cerca lado impar pares impares el la los las un una dos en de del que
    con por para se es su sus otra otro ambas creo creemos pensamos
list-and = { $most } y { $last }
list-or = { $most } o { $last }
list-more = { $count } más

## Names. A name that is not listed is shown as it is typed.

name-of-board = { $name ->
    [redux] Redux
    [narrows] Estrecho
    [mutilated] Mutilado
    [ring] Anillo
    [tee] Letra T
    [zigzag] Zigzag
    [handle] Asa
    [aztec] Azteca
    [stairs] Escalera
   *[other] { $name }
  }
page-board-name = { name-of-board }
name-of-strategy = { $name ->
    [random] al azar
    [greedy] codiciosa
    [win-small] ganar por poco
    [perfect] perfecta
   *[other] { $name }
  }
name-of-grid = { $name ->
    [all-or-nothing] todo o nada
    [fives-and-tens] cincos y dieces
    [mixed] variada
   *[other] { $name }
  }
name-of-direction = { $direction ->
    [W] O
    [SW] SO
    [NW] NO
   *[other] { $direction }
  }

## Boards and winners

proof-headline = { $winner ->
    [pennies] Ganan las monedas
   *[paperclips] Ganan los clips
  }
proof-side = { $side ->
    [pennies] monedas
   *[paperclips] clips
  }
proof-rectangle = tablero de { $width } × { $height }
proof-irregular-board = { $count ->
    [one] tablero de { $count } casilla
   *[other] tablero de { $count } casillas
  }
proof-nothing-to-cover = No queda ninguna casilla por cubrir.
proof-key-hole = Un hueco
proof-key-squares = { $color ->
    [dark] { $count ->
        [one] { $count } casilla oscura
       *[other] { $count } casillas oscuras
    }
   *[light] { $count ->
        [one] { $count } casilla clara
       *[other] { $count } casillas claras
    }
  }
named-board-redux = Es irregular, pero tiene un circuito, así que cumple la regla de los colores.
named-board-narrows = Se puede cubrir, pero los clips pierden una de cada cuatro partidas con monedas en distinto color.
named-board-mutilated = Un tablero de ajedrez sin dos esquinas opuestas: al contar los colores se ve que no se puede cubrir.
named-board-ring = El tablero es su propio circuito, así que los dos caminos saltan a la vista.
named-board-tee = Con monedas en el mismo color, en (1,2) y (3,2), aun así ganan los clips.
named-board-zigzag = Tiene tantas casillas oscuras como claras, y aun así no se puede cubrir.
named-board-handle = Cumple la regla de los colores sin tener un circuito.
named-board-aztec = El diamante azteca, de cualquier orden: muchísimos recubrimientos, pero ningún circuito desde el orden 3.
named-board-stairs = Una escalera, de cualquier altura: nunca hay tantas casillas de un color como del otro.

## The steps that open and close a proof

opening-board-title = El tablero
opening-rectangle = Este tablero de { $width } × { $height } tiene { $count ->
    [one] { $count } casilla, coloreada
   *[other] { $count } casillas, coloreadas
  } como en el ajedrez. Cada casilla se nombra por su columna y luego su fila.
opening-irregular-board = Este tablero tiene { $count ->
    [one] { $count } casilla, coloreada
   *[other] { $count } casillas, coloreadas
  } como en el ajedrez. Cada casilla se nombra por su columna y luego su fila.
opening-pennies-title = { $count ->
    [one] La moneda
   *[other] Las monedas
  }
opening-one-penny = { $color ->
    [dark] La moneda está en { $square }, una casilla oscura.
   *[light] La moneda está en { $square }, una casilla clara.
  }
opening-same-color = { $color ->
    [dark] Las monedas están en { $first } y { $second }. Las dos casillas son oscuras.
   *[light] Las monedas están en { $first } y { $second }. Las dos casillas son claras.
  }
opening-different-colors = { $color ->
    [dark] Las monedas están en { $first }, que es oscura, y en { $second }, que es clara.
   *[light] Las monedas están en { $first }, que es clara, y en { $second }, que es oscura.
  }
opening-many-pennies = Las monedas están en { $squares }: { $dark } en color oscuro y { $light } en color claro.
opening-pennies = { $free ->
    [0] { $placed }
    [one] { $placed } ¿Puede un clip cubrir la única casilla que queda libre?
   *[other] { $placed } ¿Pueden los clips cubrir las { $free } casillas que quedan libres?
  }
finished-cover-title = El tablero cubierto
finished-cover = { $clips ->
    [0] No queda ninguna casilla por cubrir, así que los clips ganan sin colocar ninguno.
    [one] Un clip cubre las dos casillas libres. Ganan los clips.
   *[other] { $clips } clips cubren cada casilla libre exactamente una vez. Ganan los clips.
  }
finished-cover-no-pennies = { $clips ->
    [one] Un clip cubre las dos casillas. Ganan los clips.
   *[other] { $clips } clips cubren cada casilla exactamente una vez. Ganan los clips.
  }

## The proof by colors

# So many dark squares and so many light ones, for the messages that give both.
dark-and-light = { $dark ->
    [one] { $dark } oscura
   *[other] { $dark } oscuras
  } y { $light ->
    [one] { $light } clara
   *[other] { $light } claras
  }
by-colors-reason = Cada clip cubre una casilla oscura y una clara, pero las casillas libres son { dark-and-light }.
by-colors-count-title = { $color ->
    [dark] Cuenta las casillas oscuras
   *[light] Cuenta las casillas claras
  }
by-colors-count-more = Hay { proof-key-squares } { $count ->
    [one] libre
   *[other] libres
  }. Ningún clip puede cubrir dos del mismo color.
by-colors-count-fewer = { $count ->
    [0] No hay ninguna casilla { page-square-color } libre. Un clip siempre cubre una casilla de cada color, así que no cabe ninguno.
    [one] Solo hay { proof-key-squares } libre. Un clip siempre cubre una casilla de cada color, así que cabe { $count } como máximo.
   *[other] Solo hay { proof-key-squares } libres. Un clip siempre cubre una casilla de cada color, así que caben { $count } como máximo.
  }
by-colors-left-over = Como sea que se coloquen los clips, { $count ->
    [one] sobra
   *[other] sobran
  } al menos { proof-key-squares }. Ganan las monedas.
best-try-title = Siempre sobra algo
best-try-key = { $count ->
    [one] Sobra { $count } casilla en el mejor intento
   *[other] Sobran { $count } casillas en el mejor intento
  }

## The proof by circuit

by-circuit-reason-no-pennies = El tablero tiene un circuito que pasa por todas las casillas, y los clips lo cubren de dos en dos.
by-circuit-reason-two-pennies = El tablero tiene un circuito que pasa por todas las casillas. Las monedas, en distinto color, dejan en él { $paths ->
    [one] un camino
   *[other] caminos
  } de { $lengths } casillas, que los clips cubren de dos en dos.
by-circuit-reason = El tablero tiene un circuito que pasa por todas las casillas. Las monedas dejan en él { $paths ->
    [one] un camino
   *[other] caminos
  } de { $lengths } casillas, que los clips cubren de dos en dos.
by-circuit-reason-many = El tablero tiene un circuito que pasa por todas las casillas. Las monedas dejan en él { $paths } caminos, que los clips cubren de dos en dos casillas.
by-circuit-graph-title = El tablero como grafo
by-circuit-graph = Pon un punto en cada casilla y une dos puntos cuando sus casillas compartan un lado. Cada línea une una casilla oscura con una clara.
by-circuit-graph-lift-pennies = Quita las monedas un momento. { by-circuit-graph }
by-circuit-found-title = Un circuito hamiltoniano
by-circuit-found-reason = Pasa una vez por cada una de las { $count } casillas y vuelve al inicio.
by-circuit-route = Este recorrido pasa una vez por cada una de las { $count } casillas y vuelve al inicio. En él se alternan las oscuras y las claras.
by-circuit-comb = Este peine pasa una vez por cada una de las { $count } casillas y vuelve al inicio. En él se alternan las oscuras y las claras.
by-circuit-moment = { $number ->
    [1] Empieza arriba a la izquierda.
    [2] Ve a la derecha hasta el final de la fila.
    [3] { $rows ->
        [2] Baja y ve a la izquierda hasta el final.
       *[other] Baja por la última columna.
    }
    [4] Da un paso a la izquierda y sube…
    [5] …hasta justo debajo de la fila de arriba.
    [6] Da un paso a la izquierda, baja y repite.
   *[7] Sube de vuelta al inicio.
  }
by-circuit-cut-title = Corta el circuito
by-circuit-cut-no-pennies = Abre el circuito por cualquier lugar para formar un camino. Empieza en un color y termina en el otro, así que tiene un número par de casillas.
by-circuit-cut-two-pennies = { $paths ->
    [one] Vuelve a poner las monedas. Están juntas en el circuito y dejan un solo camino. Empieza en un color y termina en el otro, así que tiene un número par de casillas.
   *[other] Vuelve a poner las monedas. Están en distinto color y cortan el circuito en dos. Cada camino empieza en un color y termina en el otro, así que tiene un número par de casillas.
  }
by-circuit-cut = { $paths ->
    [one] Vuelve a poner las monedas. Dejan en el circuito un camino de { $lengths } casillas. Empieza en un color y termina en el otro, así que tiene un número par de casillas.
   *[other] Vuelve a poner las monedas. Cortan el circuito en caminos de { $lengths } casillas. Cada uno empieza en un color y termina en el otro, así que tiene un número par de casillas.
  }
by-circuit-cut-many = Vuelve a poner las monedas. Cortan el circuito en { $paths } caminos. Cada uno empieza en un color y termina en el otro, así que tiene un número par de casillas.
by-circuit-odd-title = El circuito no ayuda
by-circuit-odd = El tablero tiene un circuito, pero las monedas lo cortan en caminos de longitud { $lengths }. Un camino impar no se puede cubrir por sí solo, así que este circuito no decide la partida.
by-circuit-odd-many = El tablero tiene un circuito, pero las monedas lo cortan en { $paths } caminos. Un camino impar no se puede cubrir por sí solo, así que este circuito no decide la partida.
by-circuit-key-only-path = Un camino: { $count } casillas
by-circuit-key-first-path = { $count ->
    [one] Primer camino: { $count } casilla
   *[other] Primer camino: { $count } casillas
  }
by-circuit-key-second-path = { $count ->
    [one] Segundo camino: { $count } casilla
   *[other] Segundo camino: { $count } casillas
  }
by-circuit-lay-only-title = Coloca clips por el camino
by-circuit-lay-only = Empieza en { $start } y cubre las casillas de dos en dos. Sus { $squares } casillas llevan { $clips ->
    [one] { $clips } clip
   *[other] { $clips } clips
  }.
by-circuit-lay-first-title = Cubre el primer camino
by-circuit-lay-first = Sigue el primer camino. { by-circuit-lay-only }
by-circuit-lay-second-title = Cubre el segundo camino
by-circuit-lay-second = Haz lo mismo en el segundo camino, desde { $start }. Sus { $squares } casillas llevan { $clips ->
    [one] { $clips } clip
   *[other] { $clips } clips
  }.
by-circuit-lay-all-title = Coloca clips por los caminos
by-circuit-lay-all = Cubre cada camino desde un extremo, de dos en dos casillas. Todos son pares, así que no sobra nada.

## Why no circuit was found

no-circuit-title = No hay circuito
no-circuit-out-of-time-title = No se halló un circuito a tiempo
no-circuit-out-of-time = La búsqueda se quedó sin tiempo, así que no se sabe si el tablero tiene uno.
no-circuit-no-loops = Un circuito da a cada casilla exactamente dos líneas. Un grupo de { proof-key-squares }, entre ellas { $square }, necesita { $needed } líneas en total. Pero entre todas sus vecinas solo pueden recibir { $available }.
no-circuit-exhausted = Una búsqueda completa descartó todos los recorridos: las casillas se reparten en varios ciclos, pero nunca en uno solo.
no-circuit-too-small = Un circuito necesita al menos 4 casillas, y este tablero tiene { $count }.
no-circuit-pieces = El tablero tiene partes separadas, y un circuito no puede saltar de una a otra.
no-circuit-unequal-colors = En un circuito se alternan las casillas oscuras y las claras, así que debe haber tantas de unas como de otras. Este tablero tiene { dark-and-light }.
no-circuit-dead-end = La casilla { $square } es un callejón sin salida: un circuito podría entrar, pero no salir.
no-circuit-splitter = La casilla { $square } es el único paso entre dos partes del tablero, así que un circuito pasaría dos veces por ella.
no-circuit-forced = { $rule } { $clash }
no-circuit-forcing-rule = Una casilla a la que solo le quedan dos vecinas tiene que unirse a las dos.
no-circuit-forcing-example = Una casilla a la que solo le quedan dos vecinas, como { $square }, tiene que unirse a las dos.
no-circuit-short-loop = Las líneas obligadas cierran un ciclo de solo { $count } casillas.
no-circuit-crowded = En { $square } se juntan tres líneas obligadas, y un circuito solo tiene dos.
no-circuit-starved = Las líneas obligadas impiden que { $square } tenga una entrada y una salida.
no-circuit-key-piece = { $count ->
    [one] Una parte de { $count } casilla
   *[other] Una parte de { $count } casillas
  }
no-circuit-key-dead-end = Un callejón sin salida
no-circuit-key-splitter = El único paso
no-circuit-key-beyond = La parte del otro lado
no-circuit-key-short-loop = Líneas obligadas que se cierran antes de tiempo
no-circuit-key-crowded = Se juntan tres líneas
no-circuit-key-starved = No hay paso
no-circuit-key-needy = Una casilla del grupo, que necesita 2 líneas
no-circuit-key-takes = Las líneas que puede recibir una vecina: una por cada casilla del grupo que toca, pero nunca más de 2
no-circuit-key-forced = Una línea obligada

## The proof by matching

by-matching-reason-cover = Las casillas libres se emparejan y se cubren con { $clips ->
    [one] { $clips } clip
   *[other] { $clips } clips
  }.
by-matching-reason-cut-off = La casilla { page-square-color } { $square } no tiene ninguna vecina libre, así que ningún clip puede cubrirla.
by-matching-reason-few = Las casillas { $color ->
    [dark] oscuras
   *[light] claras
  } { $squares } solo tienen entre todas { by-matching-key-neighbors }, así que no se pueden cubrir todas.
by-matching-reason-many = Hay { proof-key-squares } que entre todas solo tienen { by-matching-key-neighbors }, así que no se pueden cubrir todas.
by-matching-count-title = Contar no basta
by-matching-count = De las casillas libres, hay { $count } de color oscuro y { $count } de color claro. Para cubrirlas hace falta que haya las mismas, pero eso no asegura que se pueda.
by-matching-no-circuit = { $reason } Por eso intentamos emparejar las casillas directamente.
by-matching-title-cut-off = Una casilla queda aislada
by-matching-cut-off = Mira { $square }. No tiene ninguna vecina libre, así que ningún clip puede cubrirla.
by-matching-stuck-title = Casillas que necesitan pareja
by-matching-stuck = { $color ->
    [dark] Mira estas { $count } casillas oscuras. Para cubrirlas, cada una necesita su propia vecina clara libre.
   *[light] Mira estas { $count } casillas claras. Para cubrirlas, cada una necesita su propia vecina oscura libre.
  }
by-matching-neighbors-title = Faltan vecinas
by-matching-neighbors = Entre todas, las { proof-key-squares } solo tienen { by-matching-key-neighbors }. No hay suficientes para todas.
by-matching-key-neighbors = { $color ->
    [dark] { $neighbors ->
        [one] { $neighbors } vecina clara libre
       *[other] { $neighbors } vecinas claras libres
    }
   *[light] { $neighbors ->
        [one] { $neighbors } vecina oscura libre
       *[other] { $neighbors } vecinas oscuras libres
    }
  }
by-matching-left-over = Como sea que se coloquen los clips, algo sobra. Ganan las monedas.

## The proof by induction

by-induction-size = { $width }{ "\u00A0" }×{ "\u00A0" }2
by-induction-reason-at-once = { $end ->
    [base] Este es el caso base de 2 × 2
   *[far-apart] Este es un caso de monedas alejadas
  }, y { $winner ->
    [pennies] no se puede cubrir.
   *[paperclips] se cubre directamente.
  }
by-induction-reason = El tablero se reduce, por { $cases }, { $end ->
    [base] al caso base de 2 × 2
   *[far-apart] a un caso de monedas alejadas
  }, { $winner ->
    [pennies] que no se puede cubrir, así que el tablero tampoco.
   *[paperclips] cuyo recubrimiento se amplía hasta cubrir todo el tablero.
  }
by-induction-case = { $times ->
    [one] el caso { $case }
   *[other] el caso { $case } ({ $times } veces)
  }
by-induction-shrink-title = Caso { $case }: reduce a { $small }
by-induction-shrink-board = { $case ->
    [A] Las dos monedas caben en una ventana de { $small } en el extremo izquierdo del tablero de { $large }. Aparta el bloque de 2 × 2 de la derecha y mira la partida más pequeña.
    [B] Las dos monedas caben en una ventana de { $small } en el centro del tablero de { $large }. Aparta una columna de cada extremo y mira la partida más pequeña.
   *[C] Las dos monedas caben en una ventana de { $small } en el extremo derecho del tablero de { $large }. Aparta el bloque de 2 × 2 de la izquierda y mira la partida más pequeña.
  }
by-induction-shrink-window = { $case ->
    [A] Las dos monedas caben en una ventana de { $small } en el extremo izquierdo de la de { $large }. Aparta el bloque de 2 × 2 de la derecha y mira la partida más pequeña.
    [B] Las dos monedas caben en una ventana de { $small } en el centro de la de { $large }. Aparta una columna de cada extremo y mira la partida más pequeña.
   *[C] Las dos monedas caben en una ventana de { $small } en el extremo derecho de la de { $large }. Aparta el bloque de 2 × 2 de la izquierda y mira la partida más pequeña.
  }
by-induction-far-apart-title = Monedas alejadas: caso { $number } de 4
by-induction-far-apart = Las monedas están demasiado lejos para caber en { $columns } columnas, así que la ventana no se puede reducir. { $pennies }
by-induction-far-pennies = { $number ->
    [1] Una moneda está arriba a la izquierda, y la otra, arriba en la penúltima columna.
    [2] Una moneda está arriba a la izquierda, y la otra, abajo en la penúltima columna.
    [3] Una moneda está arriba a la izquierda, y la otra, arriba en la última columna.
   *[4] Una moneda está arriba a la izquierda, y la otra, abajo en la última columna.
  }
by-induction-far-pennies-reflected = { $imagine } Entonces una moneda está arriba a la izquierda, y la otra, { $number ->
    [1] arriba en la penúltima columna.
    [2] abajo en la penúltima columna.
    [3] arriba en la última columna.
   *[4] abajo en la última columna.
  }
by-induction-imagine = { $reflection ->
    [left-to-right] Imagínala reflejada de izquierda a derecha.
    [top-to-bottom] Imagínala reflejada de arriba abajo.
   *[both] Imagínala reflejada en las dos direcciones.
  }
by-induction-base-title = El caso base, 2 × 2
by-induction-base-covered = Las monedas están juntas, así que un clip cubre las otras dos casillas.
by-induction-base-uncovered = Las monedas están en diagonal. Las otras dos casillas no comparten un lado, así que no se pueden cubrir.
by-induction-direct-title = Se cubre directamente
by-induction-direct = Las monedas están en distinto color. Los clips van en horizontal por las dos filas.
by-induction-direct-upright = Las monedas están en distinto color. Los clips van en horizontal por las dos filas, y uno va en vertical en la columna del extremo.
by-induction-forced-title = Cada clip está obligado
by-induction-forced = La casilla { $first } solo tiene una vecina libre, así que su clip tiene que ir en horizontal. { $clips ->
    [one] Una fila
   *[other] Eso obliga al siguiente a ir en horizontal, y así sucesivamente. Una fila
  } tiene un tramo de longitud impar, y sobra { $stranded }.
by-induction-lost-at-once = { $reason } Ganan las monedas.
by-induction-key-stranded = No se puede cubrir
by-induction-build-title = Caso { $case }: amplía a { $large }
by-induction-build = La ventana de { $small } está cubierta. { $case ->
    [A] Dos clips más llenan el bloque de la derecha
    [B] Un clip vertical llena la columna de cada extremo
   *[C] Dos clips más llenan el bloque de la izquierda
  }, y ya está cubierto el rectángulo de { $large }.
by-induction-key-added = Añadido en este paso
by-induction-converse-title = Caso { $case }: ¿y si { $large } se pudiera cubrir?
by-induction-converse = Supón que { $large } se pudiera cubrir. Al otro lado de un borde de la ventana de { $small } hay un número par de casillas, así que lo cruzan dos clips o ninguno.
by-induction-converse-no-room = { $suppose } Una moneda no deja espacio para dos, así que no cruza ninguno, y la ventana tiene su propio recubrimiento.
by-induction-key-crossing = Un par que podría cruzar
by-induction-turn-title = Pon el par en vertical
by-induction-turn = En vertical, el par que cruzaba cubre las mismas cuatro casillas. Ya nada cruza, así que un recubrimiento de { $large } daría uno de la ventana de { $small }.
by-induction-no-cover-title = Así que no se puede cubrir
by-induction-no-cover = Un recubrimiento del tablero daría uno de cada ventana más pequeña, hasta llegar a esta. Esta ventana no tiene ninguno, así que el tablero tampoco. Ganan las monedas.

## Where the last penny wins, and games that break the color rule

penny-map-title = { $pennies ->
    [1] Las casillas que pueden quedar sin cubrir
    [2] Dónde gana la segunda moneda
   *[other] Dónde gana la última moneda
  }
penny-map-summary = Con la primera moneda en { $first }, una casilla { page-square-color }, la segunda gana en { $wins ->
    [one] { $wins } casilla
   *[other] { $wins } casillas
  } y pierde en { $losses }. { $rule }
penny-map-rule = { $exceptions ->
    [0] Ninguna casilla rompe la regla de los colores.
    [one] La regla de los colores falla en { $exceptions } casilla.
   *[other] La regla de los colores falla en { $exceptions } casillas.
  }
penny-map-key-pennies = { $pennies ->
    [1] Moneda aquí: ganan las monedas
    [2] Segunda moneda aquí: ganan las monedas
   *[other] Última moneda aquí: ganan las monedas
  }
penny-map-key-paperclips = { $pennies ->
    [1] Puede quedar sin cubrir: ganan los clips
    [2] Segunda moneda aquí: ganan los clips
   *[other] Última moneda aquí: ganan los clips
  }
penny-map-key-exception = { $pennies ->
    [2] Rompe la regla de los colores
   *[other] Quedan tantas oscuras como claras, pero ganan las monedas
  }
rule-exception-title = { $winner ->
    [pennies] Distinto color, pero ganan las monedas
   *[paperclips] Mismo color, pero ganan los clips
  }
rule-exception = { $winner ->
    [pennies] Las monedas de { $first } y { $second } están en distinto color, pero ganan las monedas. { $reason }
   *[paperclips] Las monedas de { $first } y { $second } están en el mismo color, pero ganan los clips. { $reason }
  }
rule-exception-key-cut-off = Aislada
rule-exception-key-stuck = { $count } casillas necesitan pareja
rule-exception-key-neighbors = { $count ->
    [one] { $count } vecina libre
   *[other] { $count } vecinas libres
  }

## Descriptions, for a reader who cannot see the picture

diagram-title-rectangle = Tablero de { $width } × { $height }
diagram-title-irregular = { $count ->
    [one] Tablero de { $count } casilla
   *[other] Tablero de { $count } casillas
  }
diagram-empty = { $title }, vacío.
diagram-with = { $title }, con { $shown }.
diagram-shows-pennies = { $count ->
    [one] una moneda en { $squares }
   *[other] monedas en { $squares }
  }
diagram-shows-graph = su grafo
diagram-shows-circuit = un circuito por todas las casillas
diagram-shows-path = un camino a lo largo de su circuito
diagram-shows-uncounted-clips = clips
diagram-shows-clips = { $count ->
    [one] { $count } clip
   *[other] { $count } clips
  }
diagram-shows-highlight = { $count ->
    [one] { $squares } resaltada
   *[other] { $squares } resaltadas
  }
diagram-shows-stuck = menos vecinas de las necesarias para { $squares }
diagram-shows-window = una ventana de { $from } a { $to }
diagram-shows-odd-run = { $size ->
    [single] la casilla { $to }, que sobra
   *[several] un tramo impar de casillas de { $from } a { $to }, cuya última casilla sobra
  }
diagram-shows-label = el rótulo “{ $words }” en { $square }
diagram-shows-arrow = una flecha de { $from } a { $to }
diagram-shows-games = { $count ->
    [one] una curva de trazo { diagram-line } que une { $pairs }
   *[other] { $count } curvas de trazo { diagram-line } que unen { $pairs }
  }
diagram-line = { $line ->
    [dashed] discontinuo
   *[solid] continuo
  }
diagram-key-label = { $label }.
diagram-key-moment = { $number ->
    [4] { $text }.
   *[other] { $text }
  }

## Other pieces

pieces-family = { $count ->
    [one] { $size ->
        [1] monominó
        [2] dominó
        [3] trominó
        [4] tetrominó
       *[5] pentominó
      }
   *[other] { $size ->
        [1] monominós
        [2] dominós
        [3] trominós
        [4] tetrominós
       *[5] pentominós
      }
  }
pieces-name = { $shape ->
    [only] { $family }
    [straight] { $count ->
        [one] { $family } recto
       *[other] { $family } rectos
      }
    [square] { $count ->
        [one] { $family } cuadrado
       *[other] { $family } cuadrados
      }
   *[letter] { $family } en { $letter }
  }
pieces-headline = { $status ->
    [found] Se puede cubrir
    [none] No se puede cubrir
   *[unknown] No se sabe
  }
pieces-headline-and-reason = { $headline }. { $reason }
pieces-game-title = { $game }: { $pieces }
pieces-question-title = La pregunta
pieces-question = { $pennies ->
    [0] { pieces-can-they }
    [one] La moneda está en { $squares }. { pieces-can-they }
   *[other] Las monedas están en { $squares }. { pieces-can-they }
  }
pieces-can-they = { $free ->
    [one] ¿Se puede cubrir con { $pieces } la única casilla libre?
   *[other] ¿Se pueden cubrir con { $pieces } las { $free } casillas libres?
  } Las piezas se pueden girar y voltear.
pieces-covered = { $count ->
    [0] No queda ninguna casilla por cubrir.
    [one] Un { $pieces } cubre todas las casillas libres.
   *[other] { $count } { $pieces } cubren cada casilla libre exactamente una vez.
  }
pieces-exhausted = La computadora probó todas las formas de colocar { $pieces }, y ninguna cubre el tablero. No encontró una coloración que muestre por qué, así que solo lo dice esa búsqueda.
pieces-unknown = La búsqueda se detuvo antes de encontrar un recubrimiento con { $pieces } o una razón por la que no lo haya.
pieces-try-key = { $count ->
    [one] Aquí queda { $count } sin cubrir
   *[other] Aquí quedan { $count } sin cubrir
  }
pieces-count-of-covers = { $pennies ->
    [0] El { $board }
    [one] El { $board }, con una moneda en { $squares },
   *[other] El { $board }, con monedas en { $squares },
  } { $size ->
    [none] no se puede cubrir con { $pieces }.
    [single] tiene exactamente 1 recubrimiento con { $pieces }.
   *[several] tiene { $covers } recubrimientos con { $pieces }.
  }
diagram-shows-pieces = { $count ->
    [one] { $count } pieza colocada
   *[other] { $count } piezas colocadas
  }
diagram-shows-sample = un { $piece } al lado
diagram-shows-shaded = sombreado en { $squares }
diagram-shows-paint = { $label } en { $squares }

## Sheets, maps and puzzles for other pieces

pieces-covers-title = { $covers } con { $pieces }
pieces-survey = { $pennies ->
    [one] Colocaciones de una moneda que se pueden cubrir con { $pieces }: { $covered } de { $placements }.
   *[other] Colocaciones de { $pennies } monedas que se pueden cubrir con { $pieces }: { $covered } de { $placements }.
  }
pieces-map-title = ¿Qué casilla puede quedar sin cubrir?
pieces-map = { $pennies ->
    [0] { $which ->
        [any] Puede quedar sin cubrir una casilla cualquiera.
        [none] Sea cual sea la casilla que se deje, el resto no se puede cubrir.
       *[some] La casilla sin cubrir solo puede ser { $squares }.
      }
   *[other] { $which ->
        [any] Además de { $fixed }, puede quedar sin cubrir una casilla cualquiera.
        [none] Sea cual sea la casilla que se deje además de { $fixed }, el resto no se puede cubrir.
       *[some] Además de { $fixed }, la casilla sin cubrir solo puede ser { $squares }.
      }
  }
pieces-map-key = Puede quedar sin cubrir
pieces-puzzles-title = Monedas contra { $pieces }
pieces-puzzles-task = ¿Se pueden cubrir con { $pieces } todas las casillas sin moneda? Las piezas se pueden girar y voltear. Dibuja un recubrimiento o explica por qué no lo hay.
pieces-puzzle-blank = { $number }. ¿Se puede? ________
pieces-puzzle-blank-aloud = { $number }. ¿Se puede?
pieces-puzzle-blank-in-lesson = ¿Se puede? ________
pieces-puzzle-yes = { $number }. Sí
pieces-puzzle-no = { $number }. No. { $detail }
pieces-detail-area = { $free } no es múltiplo de { $size }
pieces-detail-stranded = No cabe ninguna pieza en lo sombreado
pieces-detail-search = Una búsqueda probó todas las formas
pieces-detail-count = { $count ->
    [one] Hay { $squares }, pero { $count } pieza cubre { $number }
   *[other] Hay { $squares }, pero { $count } piezas cubren { $number }
  }
pieces-detail-sum = El tablero suma { $total }, pero un recubrimiento sumaría { $sum }

## The proof by coloring, for other pieces

pieces-area = Cada { $piece } cubre { $size } casillas, y { $free }, el número de casillas libres, no es múltiplo de { $size }. Lo que sobra es al menos { $left }.
pieces-stranded-title = No cabe ninguna pieza
pieces-stranded = { $count ->
    [one] Se gire como se gire, ningún { $piece } puede cubrir la casilla marcada.
   *[other] Se gire como se gire, ningún { $piece } puede cubrir ninguna de las { $count } casillas marcadas.
  }
pieces-color-title = { $way ->
    [add] Numera las casillas
   *[count] Colorea el tablero
  }
pattern-checkers = Sombrea el tablero como uno de ajedrez.
pattern-every-other-column = Sombrea una columna sí y otra no.
pattern-every-other-row = Sombrea una fila sí y otra no.
pattern-stripes = { $lines ->
    [columns] Da a las columnas los colores { $colors }, por turno.
    [rows] Da a las filas los colores { $colors }, por turno.
    [rising] Da a las diagonales que suben hacia la derecha los colores { $colors }, por turno.
   *[falling] Da a las diagonales que bajan hacia la derecha los colores { $colors }, por turno.
  }
pattern-blocks = Sombrea el tablero como uno de ajedrez con bloques de 2 × 2.
pattern-dots = Sombrea { $first } y repite cada { $gap } columnas y cada { $gap } filas.
pattern-region = Sombrea la parte del tablero de la que ninguna pieza puede salirse.
pattern-shaded = Sombrea las casillas como en la figura.
pattern-numbers = Escribe un número en cada casilla, como en la figura.
pattern-given = Colorea las casillas como en la figura.
pattern-given-values = Da un número a cada color: { $values }.
pieces-squares = { $count ->
    [one] { $what ->
        [shaded] { $number } casilla sombreada
        [white] { $number } casilla blanca
       *[lettered] { $number } casilla de color { $colors }
      }
   *[other] { $what ->
        [shaded] { $number } casillas sombreadas
        [white] { $number } casillas blancas
       *[lettered] { $number } casillas de color { $colors }
      }
  }
pieces-bounded = { $bound ->
   *[exactly] exactamente { $number }
    [most] como mucho { $number }
    [least] al menos { $number }
    [even] un número par
    [odd] un número impar
    [multiple] un múltiplo de { $modulus }
    [remainder] { $number } más que un múltiplo de { $modulus }
  }
pieces-rule-title = Lo que cubre una pieza
pieces-one-of-each = Esté donde esté, cada { $piece } cubre exactamente una casilla de cada color.
pieces-rule-bound = { $bound ->
   *[exactly] Esté donde esté, cada { $piece } cubre exactamente { $squares }.
    [most] Esté donde esté, cada { $piece } cubre como mucho { $squares }.
    [least] Esté donde esté, cada { $piece } cubre al menos { $squares }.
  }
pieces-rule-remainder = Esté donde esté, cada { $piece } cubre { $squares }: siempre { $number }.
pieces-rule-sum = Esté donde esté, los números que cubre cada { $piece } suman { $sum }.
pieces-count-title = { $way ->
    [add] Suma todo el tablero
   *[count] Cuenta las casillas
  }
pieces-total-count = Cuenta solo las casillas libres. El tablero tiene { $squares }.
pieces-total-sum = Los números de todas las casillas libres suman { $total }.
pieces-needed = { $count ->
    [one] Un recubrimiento de las { $free } casillas libres tendría { $count } pieza
   *[other] Un recubrimiento de las { $free } casillas libres tendría { $count } piezas
  }
pieces-but-bound = { $bound ->
   *[exactly] { $needed }, así que cubriría exactamente { $squares }. Pero el tablero tiene { $total }.
    [most] { $needed }, así que cubriría como mucho { $squares }. Pero el tablero tiene { $total }.
    [least] { $needed }, así que cubriría al menos { $squares }. Pero el tablero solo tiene { $total }.
  }
pieces-but-remainder = { $each ->
    [odd] { $needed }, y { $count } números impares suman { $number }. Pero el tablero tiene { $squares }, y { $total } es { $found }.
   *[alike] { $needed }, y lo que cubren sumaría { $number }. Pero el tablero tiene { $squares }, y { $total } es { $found }.
  }
pieces-but-sum = { $needed }, así que los números cubiertos sumarían { $sum }. Pero suman { $total }.
pieces-but-sum-remainder = { $needed }, así que los números cubiertos sumarían { $sum }. Pero suman { $total }, que es { $found }.
pieces-no-mix = Ninguna combinación de { $count } piezas cubre justo los colores de las casillas libres. La computadora las probó todas.

## Golomb's induction

golomb-reason = { $covered } Uno en el centro deja cuatro tableros más pequeños, cada uno con una casilla de menos, y así hasta llegar a 2 × 2.
golomb-quarters-title = Corta el tablero en cuatro
golomb-quarters = Cada cuarto es un tablero de { $half } × { $half }. A uno le falta una casilla, por la moneda en { $penny }. A los otros tres no les falta ninguna.
golomb-center-title = Un trominó en el centro
golomb-center = Coloca un trominó sobre las esquinas de los tres cuartos completos. Ahora los cuatro son tableros de { $half } × { $half } con una casilla de menos: el mismo problema, pero más pequeño.
golomb-again-title = Lo mismo en cada bloque
golomb-again = Corta en cuatro cada uno de los { $count } bloques de { $side } × { $side } y coloca un trominó en su centro. Quedan { $quarters } bloques de { $half } × { $half }, cada uno con una casilla de menos.
golomb-base-title = Los tableros más pequeños
golomb-base = { $count ->
    [one] Un tablero de 2 × 2 con una casilla de menos ya es un trominó en L.
   *[other] Un bloque de 2 × 2 con una casilla de menos ya es un trominó en L. Coloca uno en cada uno de los { $count } bloques.
  }

## A pupil's own circuit, cover or stuck squares

verify-off-board = { $count ->
    [one] { $squares } no es una casilla de este tablero.
   *[other] { $squares } no son casillas de este tablero.
  }
verify-on-penny = { $count ->
    [one] Hay una moneda en { $squares }.
   *[other] Hay monedas en { $squares }.
  } { $work ->
    [cover] Un clip no puede ir sobre una moneda.
   *[stuck] Una casilla con moneda no necesita clip, así que no puede estar atascada.
  }
verify-jump = Tu línea salta de { $first } a { $last }.
verify-jump-rule = Cada paso debe ir a una casilla que comparta un lado.
verify-repeat = Tu línea pasa más de una vez por { $squares }.
verify-loop = El ciclo que pasa por { $first } se cierra con solo { $count } casillas.
verify-loop-rule = Un circuito es un solo ciclo que pasa por todas las casillas.
verify-missed = Tu línea no pasa por { $squares }.
verify-open = Tu línea tiene extremos sueltos en { $first } y { $last }.
verify-open-rule = Un circuito vuelve a donde empezó.
verify-alone = { $first } no está unida a ninguna otra casilla.
verify-apart = Un mismo clip no puede cubrir { $first } y { $last }, porque no comparten un lado.
verify-one-square = Un clip cubre dos casillas, pero este solo está en { $first }.
verify-overlap = { $count ->
    [one] { $squares } tiene más de un clip encima.
   *[other] { $squares } tienen más de un clip encima cada una.
  }
verify-bare = { $count ->
    [one] { $squares } no tiene clip.
   *[other] { $squares } no tienen clip.
  }
verify-none-marked = Todavía no hay ninguna casilla libre marcada.
verify-enough-neighbors = { $marked ->
    [one] Tu casilla tiene
   *[other] Tus { $marked } casillas tienen
  } { rule-exception-key-neighbors }: { $squares }. Para mostrar que están atascadas, necesitas más casillas que vecinas.
verify-circuit = Tu circuito pasa una vez por cada una de las { $count } casillas y vuelve al inicio.
verify-circuit-even = { $sound } Las monedas solo dejan en él caminos pares, así que ganan los clips.
verify-circuit-odd = { $sound } Las monedas dejan en él un camino impar, así que el circuito no basta para saber quién gana.
verify-circuit-round = Tu circuito rodea las monedas y pasa una vez por cada una de las { $count } casillas libres. Los clips pueden seguirlo, así que ganan esta partida.
verify-cover = { $count ->
    [one] Tu clip cubre las dos casillas libres, así que ganan los clips.
   *[other] Tus { $count } clips cubren cada casilla libre una vez, así que ganan los clips.
  }
verify-cut-off = { $square } no tiene ninguna vecina libre, así que ningún clip puede cubrirla. Ganan las monedas.
verify-stuck = Marcaste { proof-key-squares } que entre todas { $neighbors ->
    [0] no tienen ninguna vecina libre
    [one] solo tienen { $neighbors } vecina libre
   *[other] solo tienen { $neighbors } vecinas libres
  }. Cada una necesita la suya, así que ganan las monedas.
verify-walled-off-odd = Marcaste una parte aislada de { $count } casillas. Los clips cubren las casillas de dos en dos y { $count } es impar, así que ganan las monedas.
verify-walled-off-colors = Marcaste una parte aislada cuyas casillas son { dark-and-light }. Cada clip cubre una de cada color, así que ganan las monedas.
verify-still-to-do = { $count ->
    [one] Queda { $count } casilla
   *[other] Quedan { $count } casillas
  } por { $work ->
    [circuit] visitar
   *[cover] cubrir
  }.
verify-can-finish = { $work ->
    [circuit] Todavía puedes terminar este circuito. ¡Sigue!
    [cover] Todavía puedes terminar de cubrirlo. ¡Sigue!
   *[stuck] En esta partida sí hay casillas atascadas. ¡Sigue buscando!
  }
verify-dead-end = { $work ->
    [circuit] Ningún circuito usa todas estas líneas, así que tendrás que cambiar alguna.
   *[cover] Ningún recubrimiento usa todos estos clips, así que tendrás que mover alguno.
  }
verify-impossible = { $work ->
    [circuit] Este tablero no tiene circuito, así que nadie podría terminar uno.
    [cover] En esta partida nadie podría cubrir el tablero. ¿Puedes mostrar por qué?
   *[stuck] En esta partida el tablero se puede cubrir, así que no hay casillas atascadas. ¿Encuentras cómo?
  }
verify-unknown = La búsqueda se quedó sin tiempo, así que no sabemos si se puede terminar.
verify-hint-join = Prueba una línea de { $first } a { $last }.
verify-hint-lay = Prueba un clip en { $first } y { $last }.
verify-hint-mark = Prueba a marcar también { $square }.
verify-hint-unmark = Prueba a dejar fuera { $square }.
verify-hint-take-back = { $work ->
    [circuit] Vuelve a justo antes de la línea de { $first } a { $last }. Hasta ahí se podía terminar.
   *[cover] Vuelve a justo antes del clip en { $first } y { $last }. Hasta ahí se podía terminar.
  }
verify-more-faults = { $count ->
    [one] Hay { $count } cosa más por corregir.
   *[other] Hay { $count } cosas más por corregir.
  }
verify-naming = Estaría bien { $naming ->
   *[swapped] con la fila y la columna intercambiadas
    [from_top] con las filas contadas desde arriba
    [swapped_from_top] con la fila y la columna intercambiadas y las filas contadas desde arriba
  }. Escribe primero la columna y cuenta desde abajo a la izquierda.
verify-headline-sound = { $work ->
    [circuit] Tu circuito funciona
    [cover] Tu recubrimiento funciona
   *[stuck] Tus casillas están atascadas
  }
verify-headline-unfinished = { $work ->
    [circuit] Tu circuito aún no está terminado
    [cover] Tu recubrimiento aún no está terminado
   *[stuck] Estas casillas aún no están atascadas
  }
verify-headline-faulty = { $work ->
    [circuit] Revisa tu circuito
    [cover] Revisa tu recubrimiento
   *[stuck] Revisa tus casillas
  }
verify-key-not-free = No es una casilla libre
verify-key-jump = Un salto
verify-key-open = Un extremo suelto
verify-key-missed = Sin visitar
verify-key-repeat = Visitada otra vez
verify-key-apart = No están juntas
verify-key-bare = Sin clip
verify-key-overlap = Más de un clip
verify-key-marked = Tus casillas: { $count }
verify-key-neighbors = Casillas libres a su lado: { $count }
feedback-work = Tus circuitos, recubrimientos y casillas atascadas
feedback-work-in-game = { $game }: { $text }
feedback-work-unread = { $work ->
    [circuit] No se pudo leer el circuito
    [cover] No se pudo leer el recubrimiento
   *[stuck] No se pudieron leer las casillas atascadas
  }: { $cause }.
feedback-work-score = { $count ->
    [one] { $count } trabajo
   *[other] { $count } trabajos
  }: { $right } bien, { $wrong } por terminar o corregir y { $unreadable } sin poder leer.

## Claims

claim-read-as = Se entiende así: { $claim }
claim-stem = Completa la frase “{ $stem }…”.
claim-mended = Corregido: “{ $typed }” por “{ $meant }”.
claim-set-aside = Se dejó fuera: “{ $words }”
claim-reason = Razón, sin comprobar: “{ $words }”
claim-untested-on-family = En { $family }: no se puso a prueba, porque la afirmación no habla de ninguna de estas partidas.
claim-on-family = En { $family }: { $failures ->
    [0] { $cases ->
        [one] se cumple en el único caso ({ $cases }).
       *[other] se cumple en los { $cases } casos.
    }
   *[other] { $cases ->
        [one] falla en { $failures } de { $cases } caso.
       *[other] falla en { $failures } de { $cases } casos.
    }
  }
claim-tally = { $statement }: { $cases ->
    [one] { $cases } caso
   *[other] { $cases } casos
  } a favor y { $against ->
    [0] ninguno
   *[other] { $against }
  } en contra.
claim-complete = Aquí está completa: dice quién gana cada partida.
claim-one-sided = { $winner ->
    [paperclips] Abarca todas las partidas de aquí que ganan los clips, así que podría decir “si y solo si”.
   *[pennies] Abarca todas las partidas de aquí que ganan las monedas, así que podría decir “si y solo si”.
  }
claim-incomplete = Aquí es verdadera, pero está incompleta.
claim-warning = Aviso: { $warning }
claim-refuted-here = Esto refuta “{ $statement }”.
claim-silent-here = La afirmación no dice quién gana aquí.
claim-shown-here = Esto demuestra que puede pasar.
claim-happens-on-family = En { $family }, { $cases ->
    [0] no pasa nunca.
    [one] pasa en una partida.
   *[other] pasa en { $cases } partidas.
  }
claim-game-title = { $purpose ->
   *[counterexample] El contraejemplo más pequeño
    [unexplained] Una partida que la afirmación no explica
    [example] La partida más pequeña en que pasa
    [apart] La partida más pequeña que las distingue
  }
claim-game-outcome = { $count ->
    [0] Sin monedas
    [one] Con una moneda en { $squares }
   *[other] Con monedas en { $squares }
  }, { $winner ->
    [paperclips] ganan los clips
   *[pennies] ganan las monedas
  }.
claim-game-caption = { claim-game-outcome } { $reason } { $moral }
claim-game-in-terminal = { $title }. { claim-game-outcome } { $reason }
claim-key-stuck = Necesita pareja
claim-key-partner = Una vecina libre
claim-quoted = “{ $claim }”.
lesson-claim-next = Siguiente pregunta: { $question }
lesson-claims-apart = { $winner ->
    [paperclips] Los clips ganan esta partida
   *[pennies] Las monedas ganan esta partida
  }
lesson-claim-read-as = Para el docente: se entendió como “{ $claim }”.
lesson-claim-untested = En { $family }, ninguna partida la pone a prueba.
lesson-claim-count = En { $family }, { $cases ->
    [one] { $failures ->
        [0] se cumple en la única partida.
       *[other] falla en la única partida.
    }
   *[other] { $failures ->
        [0] se cumple en las { $cases } partidas.
       *[other] falla en { $failures } de { $cases } partidas.
    }
  }
claims-alike = Ninguna partida en estos tableros distingue las dos afirmaciones.
claims-differ = Las dos afirmaciones son distintas. { $how }
claims-one-holds = { $which ->
   *[first] Aquí se cumple la primera afirmación y falla la segunda.
    [second] Aquí se cumple la segunda afirmación y falla la primera.
  }
claims-one-names-winner = { $which ->
   *[first] Aquí la primera afirmación dice quién gana, y la segunda no.
    [second] Aquí la segunda afirmación dice quién gana, y la primera no.
  }
claims-both-fail = { $which ->
   *[first] Aquí fallan las dos afirmaciones, pero solo la primera se cumpliría con el otro ganador.
    [second] Aquí fallan las dos afirmaciones, pero solo la segunda se cumpliría con el otro ganador.
  }
family-rectangles = los rectángulos de lados pares hasta { $most }x{ $most }
family-strips = los tableros de dos filas hasta { $most }x2
family-connected = los tableros de una pieza de hasta { $most } casillas
family-odd = los rectángulos de lados impares hasta { $most }x{ $most }
family-even-area = los rectángulos con algún lado par hasta { $most }x{ $most }
family-even-squares = los tableros cuadrados de lado par hasta { $most }x{ $most }
family-odd-squares = los tableros cuadrados de lado impar hasta { $most }x{ $most }
family-two-rows = los tableros de dos filas y cualquier ancho hasta { $most }x2
family-one-rectangle = el tablero de { $width }x{ $height }
family-one-board = este tablero de { $count } casillas
warning-other-boards = Hay casos en tableros de los que la afirmación no habla ({ $count }), y no pueden refutarla.
warning-claim-repeats = Esto no pone nada a prueba: la afirmación solo se repite a sí misma, y es verdadera por cómo está escrita.
warning-part-repeats = Esto no pone nada a prueba: “{ $part }” solo se repite a sí misma, y es verdadera por cómo está escrita.
warning-claim-untested = Ningún caso cumple la premisa de la afirmación, así que nunca se puso a prueba.
warning-part-untested = Ningún caso cumple la premisa de “{ $part }”, así que nunca se puso a prueba.
warning-no-winner = La afirmación se cumpliría ganara quien ganara, así que no dice nada del ganador.

## Record sheets

sheet-group = Grupo
sheet-board = Tablero
sheet-conjecture = Conjetura
page-sheet-circuit = Circuito
page-sheet-cover = Recubrimiento
page-sheet-stuck = Casillas atascadas
page-sheet-conjecture = { sheet-conjecture }
page-sheet-unnamed-group = Grupo { $tag }
fault-no-board = No se indica el tablero de esta partida.
fault-not-a-board = { $cell } no es un tablero; escribe un tamaño, como 4x4, o un nombre.
fault-board-too-large = El tablero { $cell } supera el límite de { $most }x{ $most } para corregir.
fault-no-penny = Falta una moneda.
fault-formula = { $cell } es una fórmula cuyo valor no se guardó; abre el archivo en una hoja de cálculo y guárdalo de nuevo.
fault-date = { $cell } parece una fecha, que es lo que una hoja de cálculo hace con 1/4 o 1-4, y se perdió el orden de los dos números; da formato de texto a la columna y escribe (1,4).
fault-number = { $cell } es un número que no corresponde a ninguna casilla de este tablero; da formato de texto a la columna y escríbelo de nuevo.
fault-two-meanings = { $cell } es ambiguo: puede ser { $one } o { $other }; da formato de texto a la columna y escríbelo de nuevo.
fault-not-a-square = { $cell } no es una casilla; escribe la columna y luego la fila, como en (1,4).
fault-off-the-board = La moneda en { $cell } está fuera del tablero.
fault-on-a-gap = La moneda en { $cell } está en un hueco del tablero.
fault-same-square = Hay dos monedas en { $square }.
fault-no-winner = No está escrito quién ganó.
fault-not-a-winner = { $cell } no es un ganador; escribe monedas o clips.
mend-number = El número { $cell } se leyó como { $square }, la única casilla que puede ser.
mend-winner = { $winner ->
    [paperclips] { $cell } se leyó como clips.
   *[pennies] { $cell } se leyó como monedas.
  }
mend-fewer-pennies = { $count ->
    [one] Se corrigió con la única moneda que está escrita.
   *[other] Se corrigió con las { $count } monedas que están escritas.
  }
mend-usual-board = No hay un tablero escrito, así que se corrigió en { $board }.
habit = { $naming ->
   *[swapped] Con la fila y la columna intercambiadas
    [from_top] Con las filas contadas desde arriba
    [swapped_from_top] Con la fila y la columna intercambiadas y las filas contadas desde arriba
  }, acertarías { $right } de { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }, en vez de { $as_written }.

## Feedback

feedback-page-title = Comentarios para cada grupo
feedback-score = { $games ->
    [0] No se anotó ninguna partida.
    [one] { $games } partida: { $right } bien, { $wrong } mal y { $unreadable } sin poder leer.
   *[other] { $games } partidas: { $right } bien, { $wrong } mal y { $unreadable } sin poder leer.
  }
feedback-only-conjectures = { $conjectures ->
    [one] { $conjectures } conjetura y ninguna partida.
   *[other] { $conjectures } conjeturas y ninguna partida.
  }
feedback-own-score = { $games ->
    [one] Anotaste una partida y acertaste quién gana.
   *[other] Acertaste quién gana en { $right } de tus { $games } partidas.
  }
feedback-own-score-none = { $games ->
    [one] Anotaste una partida. Revísala más abajo.
   *[other] Anotaste { $games } partidas. Revísalas más abajo.
  }
feedback-naming = Cómo nombrar las casillas
feedback-naming-rule = Escribe primero la columna y luego la fila, y cuenta desde (1,1), abajo a la izquierda.
feedback-games = Tus partidas
feedback-games-on = Tus partidas en el tablero { $board }
feedback-column-game = Partida
feedback-column-pennies = Monedas
feedback-column-written = Escribiste
feedback-column-mark = Resultado
feedback-column-note = Nota
feedback-game-number = Partida { $number }
feedback-game-place = { $place }.ª partida
feedback-mark = { $status ->
    [right] Bien
    [wrong] Mal
   *[unreadable] No se lee
  }
feedback-true-winner = { $winner ->
    [paperclips] Ganan los clips: se puede cubrir.
   *[pennies] Ganan las monedas: no se puede cubrir.
  }
feedback-turn-over = Sigue en la página siguiente.
feedback-look-again = Partidas para revisar
feedback-correction-cover = { $game }. Así se puede cubrir.
feedback-correction-no-cover = { $game }. No se puede cubrir, así que ganan las monedas. Vuelve a colocar los clips y mira qué sobra.
feedback-correction-explained = { $game }. Ganan las monedas. { $reason }
feedback-comments = Comentarios
feedback-from-teacher = De tu docente
feedback-conjecture = Tu conjetura
feedback-quotation = “{ $words }”
feedback-reason = Tu razón: “{ $words }”
feedback-read-as = Lo entendimos así: { $claim }.
feedback-teacher-read-as = Tu docente lo entendió así: { $claim }.
feedback-respelled = Leímos “{ $typed }” como “{ $meant }”.
feedback-set-aside = No necesitamos { $quotations } para ponerla a prueba.
feedback-reason-kept = Pusimos a prueba tu regla, pero no tu razón: “{ $words }”.
feedback-replay-number = Vuelve a jugar tu partida { $number }
feedback-replay-place = Vuelve a jugar tu { $game }
feedback-replay-words = Vuelve a jugar una de tus partidas: { $game }
feedback-next = Tu siguiente pregunta
feedback-ending-headline = Cuéntanos un poco más.
feedback-ending = Esto dice algo de la partida, pero no quién gana. Por eso aún no se ha puesto a prueba.
feedback-ask-whose-win = Cuando pasa esto, ¿quién gana: las monedas o los clips? Escríbelo en una frase completa.
feedback-unread-headline = Aún no se ha puesto a prueba.
feedback-unread = La computadora no entendió tu frase. ¡Eso no quiere decir que esté mal! Muéstrasela a tu docente.
feedback-unknown-word = La computadora no sabe qué quieres decir con “{ $word }”. ¡Eso no quiere decir que te equivoques! Muéstrale tu idea a tu docente.
feedback-several-meanings = La computadora no estaba segura de lo que querías decir y no quiso adivinar. ¡Eso no quiere decir que te equivoques! Muéstrale tu idea a tu docente.
feedback-other-language = La computadora solo sabe leer frases en inglés. ¡Eso no quiere decir que te equivoques! Muéstrale tu idea a tu docente, o ármala en la página con “Construye una afirmación”.
feedback-ask-to-try-it = ¿Puedes dibujar una partida que muestre tu idea, y buscar otra en la que falle?
feedback-hedge = Con la palabra “{ $word }”, la computadora no supo de qué partidas habla tu regla. ¡Eso no quiere decir que te equivoques!
feedback-ask-for-always = ¿Puedes encontrar algo que pase siempre?
feedback-ask-again = ¿Puedes decirlo de otra forma y dibujar una partida que muestre lo que quieres decir?
trial-counts = Recuentos, que no aparecen en su página:
trial-counts-elsewhere = Solo para ti, en otros tableros. No cuentan a su favor ni en su contra:
trial-told = Se les dice: { $headline } { $verdict }
trial-own-games = las partidas jugadas
trial-board = el tablero { $name }
trial-refused = Sin comprobar: { $why }
trial-untested = No se puso a prueba, porque la afirmación no habla de ninguna de esas partidas
trial-happens = { $cases ->
    [0] No pasa en ningún caso
    [one] Pasa en { $cases } caso
   *[other] Pasa en { $cases } casos
  }
trial-summary = { $failures ->
    [0] Se cumple en { $cases }
   *[other] Falla en { $failures }
  } de { $cases ->
    [one] { $cases } caso
   *[other] { $cases } casos
  }
trial-games-summary = { $failures ->
    [0] { $games ->
        [one] Se cumple en la única partida
       *[other] Se cumple en las { $games } partidas
    }
   *[other] { $games ->
        [one] Falla en { $failures } de { $games } partida ({ $against })
       *[other] Falla en { $failures } de { $games } partidas ({ $against })
    }
  }
trial-finding = En { $ground }: { $summary }.
trial-finding-incomplete = En { $ground }: { $summary }, pero deja algunas partidas sin explicar.

## The answer to a child's claim

response-board = el tablero de { $count } casillas
response-named-board = el tablero { $name }
response-right-headline = ¡Tu regla funciona!
response-right = Acierta quién gana en todas las partidas en { $boards }.
response-half-said-headline = ¡Tu regla es verdadera!
response-half-said = { $winner ->
    [paperclips] Nunca falla en { $boards }. Encuentra todas las partidas que ganan los clips, pero no dice quién gana las demás.
   *[pennies] Nunca falla en { $boards }. Encuentra todas las partidas que ganan las monedas, pero no dice quién gana las demás.
  }
response-only-needed = { $winner ->
    [paperclips] Nunca falla en { $boards }. Dice qué necesitan los clips para ganar, pero no si con eso basta.
   *[pennies] Nunca falla en { $boards }. Dice qué necesitan las monedas para ganar, pero no si con eso basta.
  }
response-incomplete-headline = Es verdadera, y hay más por descubrir.
response-incomplete = Tu regla nunca falla en { $boards }, pero deja fuera algunas partidas.
response-one-way-headline = Correcta en parte.
response-one-way = En { $boards }, esta parte siempre funciona: “{ $holds }”. Esta otra no: “{ $fails }”.
response-not-always-headline = No siempre se cumple.
response-not-always = En { $boards } hay una partida que no sigue tu regla.
response-elsewhere-headline = Es verdadera en { $boards }.
response-elsewhere = Ahí tu regla nunca falla. En otro tablero sí puede fallar.
response-happens-headline = ¡Sí, eso puede pasar!
response-happens = Pasa en { $boards }. Basta una partida para demostrarlo.
response-never-headline = Eso nunca pasa en { $boards }.
response-never = Se probaron todas sus partidas. Aun así, podría pasar en otro tablero.
response-untested-headline = Aún no hay nada que poner a prueba.
response-untested = En { $boards } no hay ninguna partida como las que describe tu regla, así que no se ha puesto a prueba.
response-no-winner-headline = A tu regla le falta un ganador.
response-no-winner = Tu frase sería verdadera ganara quien ganara, así que todavía no elige un ganador.
response-not-checked-headline = Aún no se ha comprobado.
response-not-checked = Comprobar tu regla era demasiado trabajo para la computadora. Eso no quiere decir que esté mal.
response-title-to-try = Una partida para probar
response-title-at-work = Tu regla en acción
response-game-pennies = { $count ->
    [0] No uses monedas.
    [one] Pon una moneda en { $squares }.
   *[other] Pon monedas en { $squares }.
  }
response-game-outcome = { $winner ->
    [paperclips] Los clips pueden cubrir el resto, así que ganan los clips.
   *[pennies] Intenta cubrir el resto: no se puede, así que ganan las monedas.
  }
response-game-fits = Es justo lo que dice tu regla.
response-game-left-out = Tu regla no nos dice eso.
response-game-does-not-fit = Eso no sigue tu regla.
response-four-pennies-title = Un reto sobre tu razón
response-four-pennies = Pon cuatro monedas en { $squares }. Quedan seis casillas oscuras y seis claras. Intenta cubrirlas. ¿Basta con que haya las mismas de cada color para poder cubrirlas?
response-ask-any-shape = ¿Funciona tu regla en un tablero de cualquier forma? Dibuja tus propios tableros y ponla a prueba.
response-ask-why = Nadie puede probar todos los tableros. ¿Cómo convencerías a alguien de que tu regla funciona siempre?
response-ask-other-way = { $winner ->
    [paperclips] ¿Pueden ganar los clips de alguna otra manera? Si no, repite tu regla con las palabras “exactamente cuando”.
   *[pennies] ¿Pueden ganar las monedas de alguna otra manera? Si no, repite tu regla con las palabras “exactamente cuando”.
  }
response-ask-if-enough = { $winner ->
    [paperclips] ¿Ganan los clips siempre que tienen lo que necesitan? Si es así, repite tu regla con las palabras “exactamente cuando”.
   *[pennies] ¿Ganan las monedas siempre que tienen lo que necesitan? Si es así, repite tu regla con las palabras “exactamente cuando”.
  }
response-ask-in-common = { $winner ->
    [paperclips] ¿Qué tiene en común esta partida con las otras que ganan los clips?
   *[pennies] ¿Qué tiene en común esta partida con las otras que ganan las monedas?
  }
response-ask-to-move-one = { $count ->
    [0] Prueba otros tableros sin monedas. ¿Qué tienen en común los que puedes cubrir?
    [1] Prueba la moneda en cada casilla, una por una. Marca las casillas donde ganan las monedas. ¿Qué patrón ves?
    [2] Deja quieta una moneda y prueba la otra en cada casilla, una por una. Marca las casillas donde ganan las monedas. ¿Qué patrón ves?
   *[other] Mueve una moneda a cada casilla libre, una por una, y deja quietas las demás. Marca las casillas donde ganan las monedas. ¿Qué patrón ves?
  }
response-ask-for-smaller = Un tablero pequeño se prueba más rápido. Juega algunas partidas en uno y clasifícalas según quién gana. ¿Qué patrón ves?
response-ask-about-the-board = ¿Qué tiene de distinto este tablero, y por qué importa?
response-ask-when = ¿Puedes encontrar una regla que diga exactamente cuándo pasa?
response-ask-which-game = ¿En qué partida pensabas? Dibújala y vuelve a jugarla.
response-ask-for-a-game = ¿Puedes dibujar una partida como las que describe tu regla?
response-ask-who-wins = ¿Cómo terminarías la frase “Ganan las monedas cuando…”?
response-ask-to-test = Inventa tres partidas nuevas y juégalas. ¿Acierta tu regla quién gana cada vez?
response-ask-what-else = Los colores no explican esta partida. ¿Dónde se atascan los clips, y por qué?
response-ask-about-colors = Cada clip cubre una casilla oscura y una clara. ¿Dónde pueden ir las monedas para que queden las mismas de cada color?

## Putting the lines of a proof in order

ordering-right = Eso es una demostración. Cada frase va después de las que necesita.
ordering-stray = La frase { $place } no se puede usar aquí. Cada frase de la demostración se usa una vez.
ordering-too-early = La frase { $place } es verdadera, pero las de arriba no muestran por qué. Necesita { $count ->
    [one] otra frase
   *[other] otras { $count } frases
  } antes.
ordering-missing = { $count ->
    [one] Hasta aquí todo está bien. A la demostración le falta una frase.
   *[other] Hasta aquí todo está bien. A la demostración le faltan { $count } frases.
  }
ordering-hint-look-again = Vuelve a leer la frase { $place }. ¿Se deduce de las de arriba?
ordering-hint-take-back = Quita la frase { $place }.
ordering-hint-nudge = Busca una frase que solo use lo que ya sabes.
ordering-hint-one-of = Una de estas dos puede ir ahora: “{ $first }” o “{ $second }”
ordering-hint-next = Esta frase puede ir ahora: “{ $line }”
gomory-claim = Toma un rectángulo con un número par de casillas, de al menos dos de ancho y dos de alto. Pon una moneda en una casilla oscura y otra en una clara. Entonces los clips siempre pueden cubrir el resto.
gomory-circuit = El tablero tiene un circuito: un recorrido, con forma de peine, que pasa una vez por cada casilla y vuelve al inicio.
gomory-circuit-nudge = ¿Qué puedes dibujar en el tablero antes de saber dónde están las monedas?
gomory-neighbors = Dos casillas que comparten un lado siempre son de distinto color.
gomory-neighbors-nudge = ¿Qué sabes de los colores de dos casillas que están juntas?
gomory-turns = Cada paso del circuito va a una casilla del otro color, así que en él se alternan las oscuras y las claras.
gomory-turns-nudge = Recorre el circuito. ¿Qué hacen los colores?
gomory-cut = Las monedas cortan el circuito en dos caminos, o dejan uno solo si están juntas en él.
gomory-cut-nudge = ¿Qué le hacen las monedas al circuito?
gomory-ends = Cada camino empieza junto a la moneda de la casilla oscura y termina junto a la de la clara, así que su primera casilla es clara y la última es oscura.
gomory-ends-nudge = Mira los dos extremos de un camino. ¿De qué color son?
gomory-even = Los colores se alternan desde un inicio claro hasta un final oscuro, así que cada camino tiene un número par de casillas.
gomory-even-nudge = ¿Podría un camino tener un número impar de casillas?
gomory-lay = Cualquier camino con un número par de casillas se puede cubrir: coloca clips por él, de dos en dos casillas.
gomory-lay-nudge = ¿Qué caminos pueden cubrir los clips?
gomory-covered = Coloca clips por cada uno de nuestros caminos pares. Entre todos contienen todas las casillas libres, así que ganan los clips.
gomory-covered-nudge = Ya tienes todo lo que necesitas. ¿Quién gana?
gomory-equal-colors = Quedan tantas casillas oscuras como claras, así que seguro que se pueden cubrir.
gomory-equal-colors-answer = Si esa razón bastara, también valdría con cuatro monedas. Aquí quedan 6 casillas oscuras y 6 claras, pero ningún clip puede llegar a la esquina (1,1).
gomory-even-count = Queda un número par de casillas, así que seguro que se pueden cubrir.
gomory-even-count-answer = Si esa razón bastara, también valdría con las dos monedas en el mismo color. Aquí quedan 14 casillas, pero 8 son claras y solo 6 son oscuras. Cada clip cubre una de cada color.
gomory-open-route = Sirve cualquier recorrido que pase por todas las casillas, aunque no vuelva al inicio.
gomory-open-route-answer = El recorrido tiene que cerrarse. Este tablero tiene un recorrido de un extremo al otro, y las monedas están en distinto color. Aun así, aíslan una casilla en cada extremo.
gomory-same-length = Las monedas siempre cortan el circuito en dos caminos de la misma longitud.
gomory-same-length-answer = Aquí el circuito va por el borde, y las monedas dejan caminos de 2 y 4 casillas. Los caminos tienen que ser pares, no iguales.

## Paper Boxing: how a match stands

boxing-knocks-out = { $winner } noquea a { $loser } en la ronda { $round }
boxing-beats = { $winner } vence a { $loser } por { $high }–{ $low }
boxing-drawn = { $first } y { $second } empatan { $score }–{ $score }
boxing-unplayed = { $first } contra { $second }: aún no se ha jugado ninguna ronda
boxing-leads = { $leader } va ganando a { $chaser } por { $high }–{ $low } tras { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
  }
boxing-level = { $first } y { $second } van { $score }–{ $score } tras { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
  }
boxing-full-stop = { $headline }.
boxing-standard-rules = Reglas normales
boxing-varied-rules = Con { $variations }
boxing-adversarial = cuadrículas del rival
boxing-knockdowns = derribos
boxing-knockouts = nocauts
boxing-flexible = cuadrículas flexibles
boxing-move = { name-of-direction } ({ $number })
boxing-no-move = 0, sin salida
boxing-round-won = El { $high } de { $name } le gana al { $low } por { $margin }
boxing-round-tied = Los dos juegan { $number } y nadie anota
boxing-margins = { $name } ganó { $won ->
    [one] { $won } ronda
   *[other] { $won } rondas
  }, por { $winning } en promedio, y desperdició { $waste }; perdió por { $losing } en promedio.
boxing-margins-none-lost = { $name } ganó { $won ->
    [one] { $won } ronda
   *[other] { $won } rondas
  }, por { $winning } en promedio, y desperdició { $waste }; no perdió ninguna.
boxing-margins-none-won = { $name } no ganó ninguna ronda; perdió por { $losing } en promedio.
boxing-margins-all-tied = { $name } no ganó ni perdió ninguna ronda.
boxing-event-trapped = { $name } se queda sin salida y juega 0 desde ahora.
boxing-event-knockdown =
    Un derribo:
    { $name } anota 2.
boxing-event-knockout =
    Un nocaut:
    { $name } gana el combate.
boxing-event-out-of-reach =
    Esto decide el combate:
    { $name } ya no puede empatar.
boxing-event-both-trapped = Nadie puede volver a moverse, así que esto decide el combate.
boxing-event-last-round = La última ronda decide el combate.
boxing-review-mistake =
    Error de { $name }:
    { $played }.
boxing-review-better = Era mejor { $better }.
boxing-review-unlucky =
    Mala suerte para { $name }:
    jugó bien, pero no adivinó.
boxing-review-doomed = Desde aquí, { $name } no puede evitar quedarse sin salida.
boxing-review-from-start = El valor para { $name } al inicio es { $value }.
boxing-review-from-round = El análisis empieza en la ronda { $round }, cuando el valor para { $name } es { $value }.

## Figures

figure-penny = 1¢
figure-step-count = Paso { $number } de { $total }
figure-step-title = { $count }: { $title }
figure-later-page = { $title }, página { $page }
figure-odd-run = { $size ->
    [single] { $count } casilla: impar
   *[several] { $count } casillas: impar
  }
figure-centimeters = cm
figure-inches = pulg.
figure-check-ruler = Imprime al 100% (tamaño real) y compara esta regla con una de verdad.
figure-paper-boxing = Boxeo de papel
figure-start = INICIO
figure-trapped = sin salida
figure-percent = { $percent }%
figure-under-one-percent = <1%
figure-players-grid = Cuadrícula de { $name }: { $rows }.
figure-named-grid = La cuadrícula { $name }: { $rows }.
figure-lone-grid = Una cuadrícula: { $rows }.
figure-empty-grid = Una cuadrícula vacía de 4 por 4, con INICIO arriba a la izquierda.
figure-grid-path = El camino desde INICIO: { $moves }.
figure-grid-trapped = Está marcada como sin salida.
figure-grid-choices = Marcados como pasos posibles: { $numbers }.
figure-mixes-note = Cada jugador elige su jugada al azar con estas probabilidades. Ninguna respuesta consigue contra ellas más que el valor.
figure-cut-apart = Recorta por las líneas discontinuas, para que cada jugador llene una cuadrícula en secreto.
figure-name-blank = { $name }: ______________
figure-play-sheet = Dos cuadrículas y una tabla de puntos.
figure-how-to-play = Cómo se juega
figure-numbered-rule = { $number }. { $rule }
figure-rule-fill = En secreto, llena { $whose ->
    [opponent] la cuadrícula de tu rival
   *[own] tu cuadrícula
  } con { $numbers ->
    [flexible] números de 0 en adelante que sumen 120
   *[standard] los números del 1 al 15
  }. Luego se muestran las dos.
figure-rule-step = En cada ronda, pasa en secreto a una casilla vecina que no hayas visitado. Valen las diagonales.
figure-rule-reveal = Las jugadas se muestran a la vez. El número mayor anota 1 punto; si son iguales, nadie anota.
figure-rule-knockdown = Una ronda ganada por 10 o más es un derribo, y vale 2.
figure-rule-knockout = 15 contra 1 es un nocaut: el 15 gana el combate de inmediato.
figure-rule-trapped = Si no puedes moverte, te quedas sin salida y juegas 0 en todas las rondas que falten.
figure-rule-end = Después de 15 rondas, gana quien tenga más puntos.
figure-sheet-round = Ronda
figure-sheet-margin = Margen
figure-sheet-score = Puntos
figure-sheet-point-to = Anota
figure-sheet-tie = nadie
figure-sheet-knockdown = D
figure-sheet-knockout = KO
figure-legend-rounds = Los números pequeños de las cuadrículas son las rondas.
figure-legend-winner = Un número con fondo ganó su ronda.
figure-legend-knockdown = { figure-sheet-knockdown } es un derribo, que vale 2.
figure-legend-knockout = { figure-sheet-knockout } es un nocaut.
figure-legend-settled = La ronda enmarcada decidió el combate.
figure-trapped-from = { $name } se quedó sin salida desde la ronda { $round }.
figure-settled-in = La ronda { $round } decidió el combate.
figure-stops-at-slip = El combate se detiene por un error: { $slip }.
figure-round-by-round = Ronda por ronda
figure-values-heading = El valor después de cada ronda
figure-running-score = Marcador acumulado
figure-margins-heading = Gana por poco, pierde por mucho: el margen de cada ronda
figure-margins-note = Un margen de 1, la parte sólida de la barra, basta para ganar. El resto se desperdicia.
figure-round-title = Ronda { $round }: { $result }
figure-versus = vs.
figure-round-score = Marcador { $first }–{ $second }
figure-round-description = El marcador es { $first }–{ $second }.
figure-round-value = Valor para { $name }: { $value }
figure-review-title = Análisis: { $headline }
figure-review-meaning = El valor es la probabilidad de que gane { $first } menos la de que gane { $second }, si desde ahí los dos juegan a la perfección.
figure-review-start = inicio
figure-mark-mistake = ?
figure-mark-unlucky = ~
figure-mark-doomed = X
figure-review-legend = { figure-mark-mistake } es un error: una jugada que no está en ninguna estrategia óptima. { figure-mark-unlucky } es mala suerte al adivinar. { figure-mark-doomed } hizo inevitable quedarse sin salida.
figure-review-round = Ronda { $round }. { $remarks }
figure-review-round-values = Ronda { $round } (de { $before } a { $after }). { $remarks }
figure-bar-description = { $name }: { $label }.
figure-tournament-title = ¿Qué estrategia gana?
figure-tournament-pairing = { $first } contra { $second }
figure-tournament-share = { $share }% ({ $low } a { $high })
figure-tournament-note = Cada barra es el porcentaje de combates que ganó la primera estrategia; un empate cuenta la mitad. Los bigotes son un intervalo de confianza del 95%: si cruzan la línea discontinua, estos combates no distinguen una estrategia de la otra.
figure-class-title = ¿Los ganadores ganaron por poco?
figure-class-note = Cada barra es el margen promedio de una ronda. No se incluyen los combates empatados ni los que están sin terminar.

## Verdicts, counts and sheets of boards

winner-sentence = { proof-headline }.
winner-and-reason = { proof-headline }. { $reason }
game-title = { $count ->
    [0] { $board }
    [one] { $board }, moneda en { $squares }
   *[other] { $board }, monedas en { $squares }
  }
circuit-headline = { $status ->
    [found] El tablero tiene un circuito
    [none] El tablero no tiene circuito
   *[unknown] No se sabe
  }
circuit-and-reason = { circuit-headline }. { $reason }
circuit-not-sought = No se buscó un circuito: la respuesta no lo necesita.
count-of-covers = { $pennies ->
    [0] El { $board }
    [one] El { $board }, con una moneda en { $squares },
   *[other] El { $board }, con monedas en { $squares },
  } { $size ->
    [none] no se puede cubrir.
    [single] tiene exactamente 1 recubrimiento.
   *[several] tiene { $covers } recubrimientos.
    [huge] tiene { $covers } recubrimientos, un número de { $digits } cifras.
  }
boards-found = { $count ->
    [one] { $count } tablero de una pieza
   *[other] { $count } tableros de una pieza
  } con { $squares ->
    [one] { $squares } casilla
   *[other] { $squares } casillas
  }
boards-turned-alike = Los tableros girados o reflejados cuentan como uno.
boards-most-compact = { $count ->
    [one] Se muestra el más compacto.
   *[other] Se muestran los { $count } más compactos.
  }
analysis-no-room = En el tablero no caben dos monedas.
analysis-totals = De { $count ->
    [one] { $count } colocación
   *[other] { $count } colocaciones
  }, los clips ganan { $paperclips } y las monedas ganan { $pennies }.
analysis-share = { $bound ->
   *[exact] { $count } ({ $percent }%)
    [under] { $count } (menos del { $percent }%)
    [over] { $count } (más del { $percent }%)
  }
analysis-color-rule = { $exceptions ->
    [0] La regla de los colores se cumple: los clips ganan exactamente cuando las monedas están en distinto color.
    [one] La regla de los colores falla, con { $exceptions } excepción.
   *[other] La regla de los colores falla, con { $exceptions } excepciones.
  }
analysis-rule-bars-circuit = Un tablero con circuito cumple la regla de los colores, y este no la cumple.
sheet-of-boards = { $count ->
    [one] { $count } tablero
   *[other] { $count } tableros
  }
puzzles-title = Monedas contra clips
puzzles-key-title = { $title }: soluciones
puzzles-task = ¿Pueden los clips cubrir todas las casillas sin moneda? Cada clip cubre dos casillas que comparten un lado. Dibuja cómo, o explica por qué no se puede.
puzzles-legend = Vale cualquier recubrimiento completo; se muestra uno.
puzzles-legend-with-marks = Vale cualquier recubrimiento completo; se muestra uno. Los rombos marcan casillas a las que les faltan vecinas, y los anillos marcan las vecinas que tienen.
puzzle-blank = { $number }. Ganador: ____________
puzzle-blank-aloud = { $number }. Ganador:
puzzle-blank-in-lesson = Ganador: _________
puzzle-key-cover = { $number }. Ganan los clips
puzzle-key-colors = { $number }. Ganan las monedas: quedan { dark-and-light }
puzzle-key-stuck = { $number }. Ganan las monedas: faltan vecinas
puzzle-detail-colors = Quedan { dark-and-light }
puzzle-detail-stuck = Faltan vecinas
obstruction-legend = { $neighbors ->
    [0] Un rombo no tiene ninguna vecina libre.
   *[other] Hay más rombos que vecinas libres, que son los anillos.
  }
forced-legend = Cada clip obliga al siguiente, y sobra la casilla tachada.
record-title = { $count ->
    [one] Tabla de registro
   *[other] Tablas de registro
  }
record-description = Una tabla para anotar { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
  } en el { $board }, con las columnas { $columns }.
record-description-example = { $table } El ejemplo tiene { $pennies ->
    [one] una moneda
   *[other] monedas
  } en { $squares }. { $headline }.
record-game = Partida
record-penny = Moneda { $number }
record-winner = Ganador
record-example = Ejemplo
record-example-winner = { $winner ->
    [paperclips] Clips
   *[pennies] Monedas
  }
step-key-title = Leyenda
field-yes = sí
field-no = no

## Placements of one penny, or of three or more

census-never-balanced = Ninguna colocación deja tantas casillas oscuras como claras, y cada clip cubre una de cada color.
census-balanced-by-one = Cada clip cubre una casilla de cada color, así que los clips necesitan que la moneda esté en una casilla { $color ->
    [dark] oscura.
   *[light] clara.
  }
census-balanced = Cada clip cubre una casilla de cada color, así que los clips necesitan { $dark } de las monedas en casillas oscuras y { $light } en claras.
census-all-won = { $count ->
    [one] Con eso basta: ganan la única colocación de ese tipo.
   *[other] Con eso basta: ganan las { $count } colocaciones de ese tipo.
  }
census-some-lost = Con eso no basta: las monedas todavía ganan { $lost } de { $count ->
    [one] { $count } colocación de ese tipo
   *[other] { $count } colocaciones de ese tipo
  }, { $how ->
    [all] siempre al aislar una casilla.
    [none] sin aislar nunca una casilla sola.
   *[some] { $cut } de ellas al aislar una casilla.
  }
census-heading-dark = En oscuras
census-heading-light = En claras
census-heading-placements = Colocaciones
census-heading-paperclips = Ganan los clips
census-heading-pennies = Ganan las monedas
census-loss-title = { $stuck ->
    [1] Colores igualados, pero hay una casilla aislada
   *[other] Colores igualados, pero faltan vecinas
  }
census-loss = { $pennies ->
    [one] La moneda de { $squares } deja
   *[other] Las monedas de { $squares } dejan
  } { $each } de cada color, pero ganan las monedas. { $reason }
penny-map-bare = { $bare ->
    [0] Los clips no pueden cubrir todas las casillas menos una, sea cual sea.
   *[other] En { $bare } de las { $squares } casillas, una moneda deja un tablero que los clips pueden cubrir.
  }
penny-map-last = Con monedas en { $fixed }, la última gana en { $wins ->
    [one] { $wins } casilla
   *[other] { $wins } casillas
  } y pierde en { $losses }.
penny-map-and-balanced = { $summary } En { $exceptions ->
    [one] { $exceptions } casilla
   *[other] { $exceptions } casillas
  } la moneda deja tantas oscuras como claras, y aun así gana.
terminal-equal-colors = quedan tantas oscuras como claras
record-only-penny = Moneda

## The covers, drawn

covers-game = { $pennies ->
    [0] { $board }
    [one] { $board } con esta moneda
   *[other] { $board } con estas monedas
  }
covers-title-all = { $count ->
    [one] El único recubrimiento del { $board }
   *[other] Los { $count } recubrimientos del { $board }
  }
covers-title-sample = { $count ->
    [one] Un recubrimiento al azar del { $board }
   *[other] { $count } recubrimientos al azar del { $board }
  }
covers-sampled = Hay { $covers } en total, y todos tenían la misma probabilidad de salir.
covers-sampled-of-many = El número de recubrimientos tiene { $digits } cifras. Todos tenían la misma probabilidad de salir.
covers-rule = Todo recubrimiento termina de una de dos maneras, así que hay { $upright } + { $flat } = { $count }.
covers-end-upright = { $count } terminan en un clip vertical. En los marcos están todos los recubrimientos del { $rest }.
covers-end-flat = { $count ->
    [one] { $count } termina en dos clips horizontales. En el marco está el único recubrimiento del { $rest }.
   *[other] { $count } terminan en dos clips horizontales. En los marcos están todos los recubrimientos del { $rest }.
  }
covers-described = Recubrimiento { $number }: { $pieces }.

## The key under a board that is drawn in characters

terminal-first-penny = primera moneda
terminal-pennies-win = ganan las monedas
terminal-paperclips-win = ganan los clips
terminal-needs-a-partner = necesita pareja
terminal-their-only-neighbors = sus únicas vecinas
terminal-dark-square = casilla oscura
terminal-light-square = casilla clara
terminal-not-visited = sin visitar
terminal-no-paperclip = sin clip
terminal-visited-again = visitada otra vez
terminal-more-than-one-paperclip = más de un clip
terminal-end-of-a-jump = extremo de un salto
terminal-not-side-by-side = no están juntas
terminal-free-neighbor = vecina libre
terminal-marked = marcada
terminal-penny = moneda
terminal-breaks-the-color-rule = rompe la regla de los colores
terminal-paperclip = clip
terminal-square = casilla
terminal-gap = hueco

## Paper Boxing: the commands

scores-round = Ronda
scores-won-by = La gana
scores-score = Marcador
scores-value = Valor
scores-tie = empate
replay-title = { $first } contra { $second }
class-title = Los combates de la clase
class-tally = { $files ->
    [one] Se repasó { $replayed } de { $files } archivo
   *[other] Se repasaron { $replayed } de { $files } archivos
  }: { $won } con ganador, { $drawn } en empate y { $unfinished } en curso.
class-margins = Quienes ganaron el combate ganaron sus rondas por { $winners } en promedio, y quienes lo perdieron, por { $losers }.
class-winners-margin = Margen al ganar de los ganadores
class-losers-margin = Margen al ganar de los perdedores
solved-title = El valor para { $name } es { $value }
solved-summary = { $headline }. { $rules }. El valor es la probabilidad de que gane { $first } menos la de que gane { $second }, si los dos juegan a la perfección.
tournament-conditions = { $rules }. { $deals ->
    [one] { $deals } reparto
   *[other] { $deals } repartos
  } de { $grids ->
    [0] cuadrículas al azar
   *[other] las { $grids } cuadrículas de la clase
  }, cada uno jugado desde los dos lados; semilla { $seed }.
tournament-avoids-traps = Todas las estrategias procuran no quedarse sin salida.
keyboard-welcome = Boxeo de papel. { $rules }.
keyboard-how-to-move = Muévete con una dirección (E, SO) o con un número. `quit` termina; el combate se guarda después de cada ronda.
keyboard-round = Ronda { $number }. Marcador { $first }–{ $second }.
keyboard-plays = { $name } juega { $step }.
keyboard-fill-own = { $name }, llena tu cuadrícula: { $numbers }, fila por fila después de INICIO. Con solo Enter sale una al azar.
keyboard-fill-other = { $name }, llena la cuadrícula de { $other }: { $numbers }, fila por fila después de INICIO. Con solo Enter sale una al azar.
keyboard-standard-numbers = del 1 al 15 en cualquier orden
keyboard-flexible-numbers = quince números que sumen 120
keyboard-numbers-so-far = { $count } de 15 hasta ahora
keyboard-hidden = { $prompt } (oculto)
keyboard-try-again = Inténtalo de nuevo: { $why }
keyboard-secret-slip = Esa no es una de las jugadas, o es un número que comparten dos de ellas. Inténtalo de nuevo.

## Worksheets, keys and slides

worksheet-names = Nombres
worksheet-date = Fecha
worksheet-group = Grupo { $number }
worksheet-key = Soluciones
worksheet-key-of-groups = Soluciones, primero el Grupo 1
worksheet-group-answers = Respuestas del Grupo { $number }
worksheet-see-next-page = Mira la página siguiente.
worksheet-hint = Pista.
worksheet-answer = Respuesta.
worksheet-notes = Para el docente.
order-key-only = Este es el único orden correcto.
order-key-one-of-many = Este es uno de los órdenes correctos.
order-key-after = (después de { $lines })
order-key-swaps = Vale todo orden que ponga cada frase tras las que nombra. Da igual cuál va antes: { $swaps }.
order-key-swap = { $line } con { $others }
order-key-wrong = Sobra { $line }.
slides-task = Tarea { $number }
slides-think = Piensa
slides-hint = Pista.
slides-answer = Respuesta.
slideshow-no-notes = Esta diapositiva no tiene notas.
slideshow-blank = La pantalla está apagada.
slideshow-no-full-screen = El navegador no permitió la pantalla completa.
slideshow-presenter-blocked = El navegador bloqueó la ventana de notas. Permite las ventanas emergentes en esta página, o presiona N.
slideshow-position = { $steps ->
    [1] Diapositiva { $number } de { $slides }
   *[other] Diapositiva { $number } de { $slides }, paso { $step } de { $steps }
  }
slideshow-position-blank = { $position } (pantalla apagada)
slideshow-presenter-title = Notas: { $title }
slideshow-slides = Diapositivas
slideshow-speaker-notes = Notas del docente
slideshow-back = Atrás
slideshow-back-tip = Atrás (←)
slideshow-next = Siguiente
slideshow-next-tip = Siguiente (→)
slideshow-notes = Notas
slideshow-notes-tip = Notas del docente (N)
slideshow-presenter = Presentador
slideshow-presenter-tip = Notas en una ventana aparte (P)
slideshow-full-screen = Pantalla completa
slideshow-full-screen-tip = Pantalla completa (F)
slideshow-keys = Teclas
slideshow-keys-tip = Teclas (?)
slideshow-keys-next = → ↓ Espacio AvPág
slideshow-help-next = Siguiente; o haz clic, toca o desliza
slideshow-keys-back = ← ↑ RePág
slideshow-help-back = Atrás; o haz clic en el borde izquierdo
slideshow-keys-whole-slide = Mayús con ← →
slideshow-help-whole-slide = Una diapositiva entera cada vez
slideshow-keys-ends = Inicio, Fin
slideshow-help-ends = El principio, el final
slideshow-keys-blank = B o .
slideshow-help-blank = Apagar la pantalla
slideshow-help-notes = Notas del docente bajo la diapositiva
slideshow-help-presenter = Notas del docente en una ventana aparte
slideshow-help-keys = Esta lista
slideshow-close = Cerrar
slideshow-on-show = En pantalla
slideshow-presenter-back = ‹ Atrás
slideshow-presenter-next = Siguiente ›
stepper-answer = Respuesta
stepper-summary = Resumen
stepper-zoom = Ampliar
stepper-steps = Pasos
stepper-step = Paso
stepper-back = ← Atrás
stepper-next = Siguiente →
stepper-picture = { $title }. { $description }

## The page

page-needs-script = Esta página necesita JavaScript.
page-language = Idioma
page-views = Secciones
page-for-teachers = Para docentes
page-view-play = Jugar
page-view-prove = Demostrar
page-view-build = Construir
page-view-conjecture = Conjeturar
page-view-boxing = Boxeo de papel
page-title = { $view } · pennyclip
page-error-hint = Pista: { $hint }
page-error-again = Intentar de nuevo
page-no-server = pennyclip no responde
page-no-server-hint = comprueba que `pennyclip serve` sigue en marcha. Tu trabajo está guardado
page-work-working = Calculando…
page-work-place = Otros preguntaron antes. Tienes el lugar { $place } en la fila.
page-work-cancel = Cancelar
page-work-cancelled = esto se canceló, así que aún no hay respuesta
page-work-no-memory = este dispositivo se quedó sin memoria, así que no hay respuesta
page-work-no-memory-hint = cierra otras pestañas, o pide algo más pequeño. Tu trabajo está guardado
page-work-failed = algo falló
page-work-failed-hint = es un error de pennyclip; avisa a tu docente. Tu trabajo está guardado
page-work-no-engine = este navegador no pudo iniciar pennyclip
page-work-no-engine-hint = usa un navegador reciente con WebAssembly activado, o consigue otra copia de esta página
page-site-private = Todo se calcula en este dispositivo. No se envían nombres, hojas ni respuestas a ningún sitio.
page-site-kept = Esta página ya funciona aquí sin conexión. Para hacer así lecciones y diapositivas falta una descarga más.
page-site-all-kept = Esta página ya funciona aquí sin conexión, con lecciones y diapositivas incluidas.
page-site-not-kept = Este navegador no guardará la página para usarla sin conexión. Hace falta una dirección https y una ventana que no sea privada.
page-site-no-room = Este dispositivo no tiene espacio para guardar lecciones y diapositivas sin conexión.
page-site-keep = Guardar lecciones y diapositivas sin conexión ({ $megabytes } MB)
page-site-save = Guardar la página del alumnado en un solo archivo
page-site-new-version = Hay una versión nueva. Tu trabajo está guardado.
page-site-reload = Recargar
page-site-fetching = Descargando el maquetador, solo esta vez…
page-site-starting = Iniciando el maquetador…
page-site-no-typesetter = las lecciones y las diapositivas necesitan el maquetador, que no se pudo descargar
page-site-offline-hint = conéctate a la red una vez y quedará guardado en este dispositivo. Tu trabajo está guardado
page-site-changed-hint = puede que el sitio haya cambiado desde que abriste esta página; ciérrala y vuelve a abrirla. Tu trabajo está guardado
page-site-on-disk-hint = una página abierta desde un disco no puede descargarlo. Pon la carpeta del sitio en un servidor web, o ejecuta `pennyclip serve`
page-download-format = Formato
page-download-inks = Tintas
page-download-color = Color
page-download-gray = Gris
page-download-black-and-white = Blanco y negro
page-square = { $square } { $description }
page-square-missing = sin casilla
page-square-color = { $color ->
    [light] clara
   *[dark] oscura
  }
page-square-holding = { page-square-color }, { $contents }
page-square-free = libre
page-square-penny = moneda
page-square-clip = clip hacia { $square }
page-square-hinted-clip = clip sugerido hacia { $square }
page-square-stuck = rombo
page-square-partner = anillo
page-address-not-square = `{ $word }`, en la dirección, no es una casilla
page-address-not-square-hint = escríbela como 2,3
page-address-no-position = la dirección no contiene una posición de este tablero
page-address-bad-square = la dirección no contiene una posición de este tablero: mira { $square }
page-address-no-position-hint = una partida tiene de 1 a { $most } monedas, y cada pieza necesita sus propias casillas
page-address-no-board = este archivo no tiene el tablero `{ $word }`
page-address-no-board-hint = elige uno de la lista
page-board = El tablero
page-picker-label = Tablero
page-picker-own = El tuyo
page-picker-paint = Pintar
page-picker-numbered = Tablero { $number }
page-paint-title = Pinta un tablero
page-paint-how = Toca o arrastra para quitar casillas o volver a ponerlas.
page-paint-columns = Columnas
page-paint-rows = Filas
page-paint-squares = Casillas del tablero
page-paint-square = casilla
page-paint-gap = hueco
page-paint-use = Usar este tablero
page-paint-cancel = Cancelar
page-paint-empty = el tablero no tiene casillas
page-paint-empty-hint = toca un hueco para poner una

## Play

page-play-goal = Los clips ganan si cubren todas las casillas menos { $count ->
    [1] la de la moneda
    [2] las dos con moneda
   *[other] las { $count } con moneda
  }. Las monedas ganan si eso es imposible.
page-play-computers-turn = Ahora la computadora intenta cubrir el resto.
page-play-move-a-penny = Quita una moneda para probar otra casilla, o empieza otra partida.
page-play-unrecorded = Deshecho, y la partida ya no está en tu tabla.
page-play-concession-kept = Tu tabla conserva tu respuesta: que ganan las monedas. Con Deshacer la retiras.
page-play-count = Monedas
page-play-side = Juegas con
page-play-side-both = Los dos lados
page-play-side-pennies = Monedas
page-play-side-paperclips = Clips
page-play-new-game = Nueva partida
page-play-undo = Deshacer
page-play-concede = No se puede: ganan las monedas
page-play-hint = Pista
page-play-finishable = ¿Se puede terminar?
page-play-answer = Ver la respuesta
page-play-how-title = Cómo se juega
page-play-how =
    Para colocar un clip, toca dos casillas que compartan un lado o arrastra de una a otra. Toca una pieza para quitarla.
    Con el teclado, las flechas mueven, Enter pone o quita, y Mayús con una flecha coloca un clip.
page-play-no-room = En este tablero no caben { $count } monedas.
page-play-covered = Todas las casillas están cubiertas.
page-play-undone = Deshecho.
page-play-computers-penny = Esa moneda es de la computadora. Con Nueva partida salen otras.
page-play-pennies-stay = Las monedas no se mueven cuando ya hay clips. Usa Deshacer, o empieza otra partida.
page-play-answer-put-away = La respuesta está oculta.
page-play-hint-diamonds = Mira los rombos. ¿Dónde puede encontrar pareja cada uno?
page-play-hint-colors = Cuenta las casillas libres de cada color. ¿Qué hay debajo de un clip?
page-play-can-finish = Sí, desde aquí se puede terminar.
page-play-conceded = Anotada como victoria de las monedas. ¿Puedes explicar por qué no se puede cubrir?
page-play-only-penny = Pon la moneda.
page-play-next-penny = Pon la moneda { $number } de { $count }.
page-play-first-penny = Pon la primera moneda.
page-play-second-penny = Pon la segunda moneda.
page-play-cover = { $count ->
    [one] Cubre el resto con clips: queda { $count } casilla libre.
   *[other] Cubre el resto con clips: quedan { $count } casillas libres.
  }
page-play-computer-pennies = La computadora pone monedas en { $first } y { $second }.
page-play-computer-penny = La computadora pone una moneda en { $square }.
page-play-penny-placed = Moneda en { $square }.
page-play-penny-lifted = Quitaste la moneda de { $square }.
page-play-clip-begun = Ahora elige una casilla libre junto a { $square }.
page-play-clip-laid = Clip en { $first } y { $second }.
page-play-clip-lifted = Quitaste el clip de { $first } y { $second }.
page-play-hint-clip = { $kind ->
    [lift] Quita el clip de { $first } y { $second }.
    [example] Una forma de cubrirlo tiene un clip en { $first } y { $second }.
   *[lay] Prueba un clip en { $first } y { $second }.
  }
page-play-cannot-finish = No, desde aquí no.
page-play-won = ¡Ganan los clips! Todas las casillas están cubiertas, y la partida está en tu tabla.
page-play-winner = { proof-headline }.
page-play-computer-moves = { $winner ->
    [pennies] La computadora se rinde.
   *[paperclips] La computadora lo cubre.
  }
page-play-concession-judged = { $winner ->
    [pennies] Tienes razón.
   *[paperclips] Pero sí se puede cubrir.
  }
page-record-title = Tus partidas
page-record-progress = Tus partidas: { $count } de { $wanted }
page-record-download = Descargar la hoja
page-record-clear = Borrar
page-record-confirm-clear = ¿Borrar las partidas, las demostraciones, los nombres, las afirmaciones y el combate, para empezar de cero?
page-record-empty = Aquí aparece cada partida que terminas.
page-record-waiting = Esperando…
page-record-removed = Se quitó la partida { $number }.
page-record-put-back = Recuperarla
page-record-not-kept = Este navegador no guarda nada, así que descarga la hoja antes de irte.
page-record-built = La hoja también incluye las demostraciones que terminaste en Construir.
page-record-own-board = propio
page-record-remove = Quitar
page-record-conjecture = Nuestra conjetura
page-record-group = Grupo
page-record-game = Partida
page-record-board = Tablero
page-record-penny = Moneda { $number }
page-record-only-penny = { record-only-penny }
page-record-pennies = Monedas
page-record-winner = Ganador
page-record-won-by = { record-example-winner }
page-record-remove-game = Quitar la partida { $number }

## Prove

page-prove-method = Método
page-prove-method-auto = El mejor
page-prove-method-circuit = Circuito
page-prove-method-induction = Inducción
page-prove-method-matching = Emparejamiento
page-prove-map = { $count ->
    [1] Mapa de casillas sin cubrir
    [2] Mapa de la segunda moneda
   *[other] Mapa de la última moneda
  }
page-prove-back = Atrás
page-prove-next = Siguiente
page-prove-step = Paso
page-prove-download = Descargar
page-prove-how = Arrastra una moneda, o elígela y luego elige una casilla, y la demostración se adapta.
page-prove-step-title = Paso { $number } de { $count }: { $title }
misfit-no-circuit = la demostración con un circuito no sirve aquí. Este tablero no tiene circuito. { $reason }
misfit-odd-paths = la demostración con un circuito no sirve aquí. Estas monedas cortan el circuito en caminos de longitud impar.
misfit-strip = la demostración por inducción necesita un rectángulo completo de dos filas y ancho par, como 8x2
misfit-gaps = { misfit-strip }, y este tablero tiene huecos
misfit-not-a-strip = { misfit-strip }, y este tablero es de { $size }
misfit-lay-it-flat = ponlo en horizontal, como { $size }, e intercambia los dos números de cada moneda
misfit-not-two-pennies = la demostración por inducción necesita exactamente dos monedas, y esta partida tiene { $count }
misfit-use-matching = la demostración por emparejamiento decide cualquier partida

## Conjecture

page-conjecture-title = Pon a prueba una conjetura
page-conjecture-claim = Tu afirmación (en inglés, o constrúyela abajo)
page-conjecture-stem = { $stem }… (termínala en inglés, o constrúyela abajo)
page-conjecture-family = Probarla en
page-conjecture-family-in-hand = Tu tablero ({ $board })
page-conjecture-family-painted = Tu propio tablero
page-conjecture-family-own = Los tableros que nombra
page-conjecture-family-usual = Rectángulos y tableros pequeños
page-conjecture-family-rectangles = Rectángulos pares hasta 8x8
page-conjecture-family-odd = Rectángulos impares hasta 7x7
page-conjecture-family-strips = Tableros de dos filas hasta 20x2
page-conjecture-family-connected = Todos, de hasta 10 casillas
page-conjecture-family-one = Solo { $board }
page-conjecture-check = Comprobar
page-conjecture-checking = Comprobando…
page-conjecture-play = Jugar esta partida
page-conjecture-prove = Ver la demostración
page-conjecture-next = Siguiente pregunta
page-conjecture-wider = Probarla en más tableros
page-reading-empty = Construye tu afirmación abajo: di quién gana y cuándo. Si prefieres escribirla, hazlo en inglés.
page-reading-read-as = Se entiende así: { $claim }
page-reading-offers = Si querías decir una de estas, tócala:
page-reading-build = Puedes construir tu afirmación aquí abajo, en español.
page-builder-title = Construye una afirmación
page-builder-winner = ¿Quién gana?
page-builder-pennies = ¿Cuántas monedas?
page-builder-link = ¿Cuándo?
page-builder-ideas = ¿De qué trata tu idea?
page-builder-conditions = Toca una para añadirla
page-builder-chosen = En tu afirmación
page-builder-joint = Únelas con
page-builder-not = no
page-builder-remove = Quitar
page-builder-steps = Pasos
page-builder-column = Columna
page-builder-row = Fila
page-builder-use = Comprobar esta afirmación
page-builder-clear = Empezar de nuevo
read-mended = Entendimos “{ $typed }” como “{ $meant }”.
read-set-aside = Dejamos fuera “{ $words }”.
read-reason = Tu razón, “{ $words }”, no se comprueba.
unread-ending = ¿Quién gana cuando pasa eso? Dilo, y podremos ponerlo a prueba.
unread-several-meanings = Eso podría significar más de una cosa.
unread-unknown-word = No conocemos la palabra “{ $word }”. Solo sabemos leer inglés.
unread-misplaced-word = Dejamos de entender tu frase en “{ $word }”.
unread-hedge = Con “{ $word }”, ninguna partida podría mostrar que te equivocas. ¿Qué pasa siempre?
unread-unfinished = Todavía no es una afirmación completa. Di quién gana y cuándo.
unread-past-limit = Es demasiado para leerlo de una vez. Prueba con una afirmación corta.
unread-other-language = ¡Tu idea puede ser muy buena! Pero la computadora solo sabe leer frases escritas en inglés.

## The claim builder

part-gap = ____
part-winner = { $winner ->
    [pennies] Ganan las monedas
    [paperclips] Ganan los clips
   *[gap] Ganan { part-gap }
  }
part-side = { $winner ->
    [pennies] las monedas
    [paperclips] los clips
   *[gap] { part-gap }
  }
built-claim = { part-winner } { $link } { $conditions }.
built-joined = { $first } { $joint } { $second }
built-always = Siempre ganan { part-side }.
part-count = { $count ->
    [1] una moneda
    [2] dos monedas
    [3] tres monedas
   *[4] cuatro monedas
  }
built-counted-claim = Con { part-count }, ganan { part-side } { $link } { $conditions }.
built-counted-always = Con { part-count }, siempre ganan { part-side }.
built-misfit = Con { part-count } no podemos poner a prueba “{ $condition }”. Quítalo, o vuelve a dos monedas.
part-if = si
part-only-if = solo si
part-exactly-when = exactamente cuando
part-always = siempre
part-and = y
part-or = o
idea-lines = Filas y columnas
idea-distance = Distancia
idea-places = Casillas especiales
idea-colors = Oscuras y claras
idea-board = Todo el tablero
part-steps = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
  }
# The three ways in which a condition on the pennies starts.
part-pair = { $sense ->
   *[so] las monedas están
    [not] las monedas no están
    [many-so] hay dos monedas
    [many-not] no hay dos monedas
  }
part-one = { $sense ->
   *[so] alguna moneda está
    [not] ninguna moneda está
    [lone-so] la moneda está
    [lone-not] la moneda no está
    [many-so] al menos una moneda está
    [many-not] ninguna moneda está
  }
part-both = { $sense ->
   *[so] las dos monedas están
    [not] al menos una moneda no está
    [many-so] todas las monedas están
    [many-not] no todas las monedas están
  }
part-same-row = { part-pair } en la misma fila
part-same-column = { part-pair } en la misma columna
part-same-diagonal = { part-pair } en la misma diagonal
part-in-row = { part-one } en la fila { $row }
part-in-column = { part-one } en la columna { $column }
part-side-by-side = { part-pair } una junto a otra
part-above = { part-pair } una junto a otra en una columna
part-beside = { part-pair } una junto a otra en una fila
part-corner-to-corner = { part-pair } esquina con esquina
part-knights-move = { part-pair } a un salto de caballo
part-apart = { $sense ->
   *[so] las monedas están a { part-steps } de distancia
    [not] las monedas no están a { part-steps } de distancia
  }
part-farther-than = { $sense ->
   *[so] las monedas están a más de { part-steps } de distancia
    [not] las monedas están a { part-steps } de distancia como máximo
  }
part-even-distance = { $sense ->
   *[so] las monedas están a un número par de pasos
    [not] las monedas están a un número impar de pasos
  }
part-one-in-corner = { part-one } en una esquina
part-both-in-corners = { part-both } en una esquina
part-opposite-corners = { part-pair } en esquinas opuestas
part-one-on-edge = { part-one } en el borde
part-both-on-edge = { part-both } en el borde
part-one-in-middle = { part-one } justo en el centro
part-both-in-middle = { part-both } justo en el centro
part-on-square = { part-one } en ({ $column },{ $row })
part-one-on-dark = { part-one } en una casilla oscura
part-both-on-dark = { part-both } en color oscuro
part-both-on-light = { part-both } en color claro
part-same-color = { $sense ->
   *[so] las monedas están en casillas del mismo color
    [not] las monedas están en casillas de distinto color
    [many-so] todas las monedas están en casillas del mismo color
    [many-not] no todas las monedas están en casillas del mismo color
  }
part-cut-off = { $sense ->
   *[so] alguna casilla queda aislada
    [not] ninguna casilla queda aislada
  }
part-corner-trapped = { $sense ->
   *[so] alguna esquina queda encerrada
    [not] ninguna esquina queda encerrada
  }
part-odd-part = { $sense ->
   *[so] alguna parte tiene un número impar de casillas
    [not] ninguna parte tiene un número impar de casillas
  }
part-evenly-left = { $sense ->
   *[so] quedan tantas casillas oscuras como claras
    [not] queda un número distinto de casillas oscuras y claras
  }
part-balanced = { $sense ->
   *[so] el tablero está equilibrado
    [not] el tablero no está equilibrado
  }
part-circuit = { $sense ->
   *[so] el tablero tiene un circuito
    [not] el tablero no tiene circuito
  }
part-typed = { $sense ->
   *[so] { $words }
    [not] no se cumple que ({ $words })
  }

## Paper Boxing on the page

page-setup-rules =
    En cada ronda, los dos jugadores pasan a una casilla vecina de su propia cuadrícula, también en diagonal, y nunca a
    una ya usada. El número mayor anota un punto. Quien no puede moverse juega 0.
page-setup-first-player = Primer jugador
page-setup-second-player = Segundo jugador
page-setup-first-name = Rojo
page-setup-second-name = Azul
page-setup-opponent = Lo juega
page-setup-win-small = Computadora: ganar por poco
page-setup-random = Computadora: al azar
page-setup-greedy = Computadora: codiciosa
page-setup-perfect = Computadora: perfecta
page-setup-computer = Computadora
page-setup-friend = Otra persona en esta pantalla
page-setup-variations = Variantes
page-setup-adversarial = Del rival: llenas la cuadrícula de tu rival
page-setup-knockdowns = Derribos: una ronda ganada por 10 o más vale 2
page-setup-knockouts = Nocauts: 15 contra 1 gana el combate
page-setup-flexible = Flexible: quince números cualesquiera que sumen 120
page-setup-start-square = INICIO
page-setup-shuffle = Mezclar
page-setup-clear = Borrar
page-setup-total = Total: { $total } de { $wanted }.
page-setup-missing = Falta colocar: { $numbers }.
page-setup-turn = { $name }, llena la cuadrícula. { $other }, no mires.
page-setup-hand-over = Ocultarla y pasar el turno a { $other }
page-setup-hand-back = Volver a { $other }
page-setup-resume = Volver al combate
page-setup-begin = Empezar el combate
page-setup-cell = Fila { $row } desde arriba, columna { $column }
page-setup-own-grid = Cuadrícula de { $name }
page-setup-others-grid = { $name } llena la cuadrícula de { $other }
page-boxing-undo = Deshacer una ronda
page-boxing-undo-move = Deshacer la jugada
page-boxing-round = Ronda
page-boxing-running-score = Marcador
page-boxing-review = Analizar cada jugada
page-boxing-save = Guardar el combate
page-boxing-new-match = Nuevo combate
page-boxing-next-round = Siguiente ronda
page-boxing-thinking = La computadora está pensando…
page-boxing-solving = Resolviendo el combate…
page-boxing-one-move-in = Ya hay una jugada.
page-boxing-download-review = Descargar el análisis
page-boxing-download-timeline = Descargar el resumen
page-boxing-score = Ronda { $round }: { $firstName } lleva { $firstScore } y { $secondName } lleva { $secondScore }
page-boxing-choose = { $name }, elige un paso.
page-boxing-look-away = { $name }, no mires.
page-boxing-step = Paso al { $move ->
    [N] norte
    [NE] noreste
    [E] este
    [SE] sureste
    [S] sur
    [SW] suroeste
    [W] oeste
    [NW] noroeste
   *[other] { $move }
  }, al { $number }
page-boxing-finished = { $headline }.
page-boxing-reviewed = { $headline }. El análisis está abajo.

## Build

page-build-ladder = Retos
page-build-rung = { $state ->
    [done] Reto { $number }, superado: { $title }
   *[open] Reto { $number }: { $title }
  }
page-build-next = Siguiente: { $title }
page-build-restart = Empezar de nuevo
page-build-check = Comprobar
page-build-download = Descargar mi demostración
page-build-closed = El ciclo está cerrado. Con el próximo toque pones una moneda.
page-build-in-sheet = Para entregar tu trabajo, presiona “Descargar la hoja” en Jugar.
page-build-in-hand-in = Esta demostración va en el archivo que entregas.
page-build-cannot-close = El ciclo no se puede cerrar desde { $end }. Para retroceder, toca otra casilla de tu línea.
page-build-how-title = Con el teclado
page-build-how = En el tablero, las flechas mueven y Enter toca una casilla. Mayús con una flecha arrastra.
page-build-not-beside = { $square } no está junto al final de tu línea. Sigue desde { $end }, de casilla en casilla.
page-build-drag-from-end = Arrastra desde el final de tu línea, en { $end }.
page-build-taken = { $square } no forma parte de este paso.
page-build-your-proof = Tu demostración
page-build-to-prove = Hay que demostrar:
page-build-lines-left = Frases para elegir
page-build-take-out = Quitar: { $line }
page-build-in-window = en la ventana
page-build-counted = contada como { $number }
page-build-line-to = línea hacia { $square }
page-build-line-end = final de la línea
build-title = { $challenge ->
   *[circuit] Un circuito para todas las partidas
    [colors] Cuenta los colores
    [induction] Reduce el tablero
    [gomory] El teorema de Gomory
    [redux] Un circuito alrededor de un hueco
    [stuck] Cuando contar no basta
    [narrows] El estrecho
  }
build-finished = Terminaste tu demostración: descárgala o prueba otro reto.
build-choose = Elige “{ $answer }”
build-count-label = ¿Cuántas?
build-count-wrong = No son { $count }. Toca las casillas una por una para numerarlas, sin contar las monedas.
build-count-unread = Escribe el número con cifras, como 12.
build-count-nudge = Toca cada casilla al contarla y le saldrá un número.
build-count-these = Cuenta las casillas enmarcadas.
build-count-answer = Hay { $count }.
build-draw = Dibuja un ciclo que pase exactamente una vez por cada casilla.
build-draw-how = Arrastra de casilla en casilla, o tócalas en orden.
build-draw-so-far = { $count ->
    [one] Vas bien: falta { $count } casilla.
   *[other] Vas bien: faltan { $count } casillas.
  }
build-draw-closed-early = { $count ->
    [one] Tu ciclo no pasa por la casilla marcada.
   *[other] Tu ciclo no pasa por las { $count } casillas marcadas.
  }
build-draw-dead-end = Esta línea no puede llegar a ser un ciclo por todas las casillas.
build-draw-go-back = { $fault } Para cambiar tu línea, toca la casilla desde la que debe seguir.
build-draw-nudge = Una esquina solo tiene dos vecinas, así que el ciclo tiene que usar las dos.
build-circuit-drawn = ¡Eso es un circuito: un solo ciclo por las { $count } casillas!
build-pennies = Toca una casilla oscura y una clara para ponerles una moneda.
build-pennies-second = { $color ->
    [light] Esa casilla es clara. Ahora toca una oscura.
   *[dark] Esa casilla es oscura. Ahora toca una clara.
  }
build-pennies-same-color = { $color ->
    [light] Las dos monedas están en casillas claras, y eso deja un camino impar. Toca una oscura.
   *[dark] Las dos monedas están en casillas oscuras, y eso deja un camino impar. Toca una clara.
  }
build-pennies-nudge = Las casillas oscuras son las grises. Sirve cualquier oscura con cualquier clara.
build-pennies-try = Prueba una moneda en { $square }.
build-cut = { $paths ->
    [one] Las monedas están juntas en tu circuito, así que dejan un solo camino.
   *[other] Las monedas cortan tu circuito en dos caminos.
  }
build-first-path = el camino azul de borde continuo
build-second-path = el camino naranja de borde discontinuo
build-count-path = Cuenta las casillas que tiene { $path }.
build-path-counted = Sí, { $count }, que es par. Ahora el otro camino.
build-lay = Arrastra a lo largo de cada camino para cubrirlo con clips.
build-lay-one-even = Sí, { $count }. Es par, así que el camino se divide en parejas. También puedes tocar cada pareja.
build-lay-two-even = Sí. { $first } y { $second } son pares, así que cada camino se divide en parejas. También puedes tocar cada pareja.
build-lay-so-far = { $count ->
    [one] Vas bien: falta { $count } clip.
   *[other] Vas bien: faltan { $count } clips.
  }
build-lay-across = El clip en { $first } y { $second } no sigue un camino. Tócalo para quitarlo.
build-lay-out-of-step = El clip en { $first } y { $second } deja un número impar de casillas del camino a cada lado. Tócalo para quitarlo.
build-lay-other-cover = ¡Lo cubriste, así que ganas esta partida! Para ganarlas todas, sigue tu circuito: quita el clip de { $first } y { $second }.
build-lay-nudge = Avanza por un camino desde su extremo, de dos en dos casillas.
build-lay-try = Prueba un clip en { $first } y { $second }.
build-lay-lift = Quita el clip de { $first } y { $second }.
build-move-task = Deja que la computadora mueva las monedas y mira si tu circuito sigue sirviendo.
build-move-why = ¡Cubierto! Así ganas esta partida. Una demostración tiene que ganar también todas las demás.
build-move = Mover las monedas
build-moved = Ahora las monedas están en { $first } y { $second }. Tu circuito es el mismo.
build-served-again = ¡Cubierto otra vez, con el mismo circuito!
build-why = Elige por qué los caminos son pares siempre que las monedas están en distinto color.
build-why-twice = Funcionó las dos veces.
build-why-twice-objection = Dos partidas son solo dos ejemplos. Necesitas una razón que valga en las partidas que no has probado.
build-why-total = Quedan { $count } casillas, y { $count } es par.
build-why-total-objection = Un total par se puede dividir en dos caminos impares: { $count } es 3 + { $rest }.
build-why-colors = Los colores se alternan, y cada camino tiene un extremo oscuro y otro claro.
build-why-nudge = Recorre un camino diciendo los colores en voz alta. ¿Cuál es el primero, y cuál el último?
build-circuit-conclusion = Dos monedas en distinto color siempre cortan este circuito en caminos pares. Así que los clips ganan todas esas partidas en este tablero.
build-step-cut = { $paths ->
    [one] Las monedas dejan un camino de { $first } casillas, que es par.
   *[other] Las monedas cortan el circuito en caminos de { $first } y { $second } casillas. Los dos son pares.
  }
build-step-lay-title = Coloca clips a lo largo
build-step-lay = Cada camino se divide en parejas, así que { $clips } clips cubren todas las casillas libres.
build-step-moved-title = Las monedas se mueven
build-colors-opening = ¿Pueden los clips cubrir todas las casillas sin moneda? Empieza por contar.
build-count-color = { $color ->
    [light] Cuenta las casillas claras que no tienen moneda.
   *[dark] Cuenta las casillas oscuras que no tienen moneda.
  }
build-color-counted = Sí, { proof-key-squares }.
build-colors-counted = Sí: { dark-and-light }.
build-follows = Elige qué se deduce de tus dos cuentas.
build-follows-nudge = Piensa en un clip en cualquier lugar del tablero. ¿Qué colores tiene debajo?
build-even = { $count } es par, así que se puede cubrir.
build-even-objection = Un número par no basta. Cada clip cubre una casilla oscura y una clara.
build-left-over = Siempre sobran al menos { proof-key-squares }.
build-left-over-objection = { $color ->
    [light] Cada clip ocupa una casilla de cada color, así que las claras se acaban primero.
   *[dark] Cada clip ocupa una casilla de cada color, así que las oscuras se acaban primero.
  }
build-colors-conclusion = Cada clip cubre una casilla de cada color, así que nunca se pueden cubrir { dark-and-light }. Ganan las monedas.
build-equal-cover = Son iguales, así que seguro que se puede cubrir.
build-equal-cover-objection = Que haya las mismas no basta. Cada casilla necesita una pareja justo a su lado, y contar no demuestra eso.
build-equal-nothing = Son iguales, así que contar no lo decide.
build-equal-nudge = ¿Harían pareja una casilla oscura y una clara que están lejos?
build-mark = Marca casillas de un color hasta que sean más que sus vecinas.
build-mark-opening = Correcto. Aun así, aquí no se puede cubrir. Toca una casilla para marcarla, y sus vecinas tendrán anillos.
build-narrows-opening = Hay las mismas de cada color, pero no se puede cubrir. Toca una casilla para marcarla, y sus vecinas tendrán anillos.
build-mark-so-far = { $marked ->
    [one] Tu casilla tiene
   *[other] Tus { $marked } casillas tienen
  } { $neighbors ->
    [one] { $neighbors } vecina.
   *[other] { $neighbors } vecinas.
  } Necesitas más marcas que anillos.
build-mark-both-colors = Marcaste los dos colores, y así todavía no se ve. Prueba con uno solo: toca una marca para quitarla.
build-mark-nudge = Mira a un lado de la parte más estrecha del tablero. ¿Qué color tiene ahí más casillas libres?
build-mark-method = Marca casillas de ese color cuyas vecinas ya tengan anillos.
build-mark-try = Prueba a marcar { $square }.
build-unmark-try = Prueba a quitar la marca de { $square }.
build-window-opening = Un tablero más pequeño es más fácil de cubrir, así que solo miraremos dentro de la ventana.
build-window = Arrastra la ventana azul hacia un lado hasta que contenga las dos monedas.
build-window-misses = { $count ->
    [one] La moneda de { $squares } está fuera de la ventana.
   *[other] Las dos monedas están fuera de la ventana.
  }
build-window-nudge = ¿Qué moneda está fuera? Tócala y la ventana irá hasta ella.
build-window-try = { $direction ->
    [left] Mueve la ventana una columna a la izquierda.
   *[right] Mueve la ventana una columna a la derecha.
  }
build-window-holds = Las dos monedas están dentro.
build-name-case = Di qué caso es, según dónde está la ventana en el marco discontinuo.
build-case = { $case ->
    [A] A: a la izquierda
    [B] B: en el centro
   *[C] C: a la derecha
  }
build-case-objection = { $case ->
    [A] El caso A deja dos columnas a la derecha.
    [B] El caso B deja una columna a cada lado.
   *[C] El caso C deja dos columnas a la izquierda.
  } Tu ventana deja { $left } a la izquierda y { $right } a la derecha en el marco discontinuo.
build-case-nudge = Dentro del marco discontinuo, ¿cuántas columnas quedan a cada lado de la ventana?
build-case-named = Sí, el caso { $case }. Ahora la partida solo tiene { $width } columnas de ancho.
build-base = Arrastra sobre las casillas libres de la ventana para cubrirlas.
build-fill = Llena con clips el resto de la ventana de { $width } columnas.
build-fill-opening = La ventana de { $width } columnas está cubierta. Ahora vuelve a ampliarla, como en el caso { $case }.
build-fill-nudge = Ahora solo necesitan clips las casillas enmarcadas.
build-induction-conclusion = Cubriste la ventana más pequeña, y cada recubrimiento te dio el siguiente. Así funciona la inducción.
build-order-first = Toca abajo una frase con la que pueda empezar la demostración.
build-order-next = Toca una frase que pueda ir ahora.
build-order-another = Lee por qué esa frase no encaja y luego toca otra.
build-order-take-out = Quita, con su ×, la frase que tiene el signo de interrogación.
build-order-opening = Algunas frases son incorrectas. Las demás forman una demostración, en más de un orden.
build-order-conclusion = ¡Demostraste el teorema de Gomory! Cada frase va después de las que necesita.
build-step-claim = El teorema de Gomory
build-step-line = Frase { $number }

## Other pieces on the page

page-piece-label = Pieza
page-piece-paperclip = clip
page-piece-chosen = Pieza: { $piece }
page-piece-choose = Elige una pieza
page-piece-size = { $size ->
    [2] Una o dos casillas
   *[other] { $size } casillas
  }
page-piece-unknown = `{ $word }`, en la dirección, no es una pieza
page-piece-unknown-hint = elige una con el botón Pieza
page-pieces-goal = Las piezas ganan si cubren todas las casillas sin moneda. Las monedas ganan si eso no se puede.
page-pieces-cover = { $count ->
    [one] Cubre el resto con { $pieces }: queda { $count } casilla libre.
   *[other] Cubre el resto con { $pieces }: quedan { $count } casillas libres.
  }
page-pieces-won = ¡Ganan las piezas! Todas las casillas están cubiertas, y la partida está en tu tabla.
page-pieces-winner = Piezas
page-pieces-hand = La pieza que tienes en la mano
page-pieces-turn = Girar
page-pieces-flip = Voltear
page-pieces-lies = Sus filas, desde arriba: { $rows }.
page-pieces-lies-square = casilla
page-pieces-lies-gap = hueco
page-pieces-how =
    Gira o voltea la pieza y toca una casilla para colocarla con su punto ahí. O arrastra sobre las casillas que debe
    cubrir. Toca una pieza para quitarla. Con el teclado, las flechas mueven, Enter pone o quita, R gira y F voltea.
page-pieces-laid = Pieza en { $squares }.
page-pieces-lifted = Quitaste la pieza de { $squares }.
page-pieces-no-fit = Así, la pieza no cabe en { $square }. Gírala, voltéala o prueba otra casilla.
page-pieces-traced = Llevas { $count } de { $size } casillas. Elige las demás, o toca una de las elegidas para dejarlo.
page-pieces-misshapen = Esas casillas no forman un { $piece }.
page-pieces-pennies-stay = Las monedas no se mueven cuando ya hay piezas. Deshaz, o empieza otra partida.
page-pieces-penny-fixed = Esa moneda es parte de la tarea.
page-pieces-square = pieza { $number }
page-pieces-square-hinted = pieza de la pista
page-pieces-hint = { $kind ->
    [lift] Quita la pieza de { $squares }.
    [look] ¿Podría una coloración, o contar las casillas, mostrar que no se puede cubrir?
    [unknown] La búsqueda se detuvo antes de encontrar una pista.
   *[lay] Prueba una pieza en { $squares }.
  }
page-pieces-verdict = { $status ->
    [found] Ganan las piezas.
    [none] Ganan las monedas.
   *[unknown] No se sabe.
  }
page-pieces-prove = Ver la demostración paso a paso
page-pieces-color = Demostrarlo coloreando
page-coloring-title = Tu propia coloración
page-coloring-task = Colorea el tablero para demostrar que no se puede cubrir con { $pieces }.
page-coloring-start = Todas las casillas empiezan con A. Elige otro color, y toca o arrastra.
page-coloring-tools = Pintar con
page-coloring-color = Color { $letter }
page-coloring-square = color { $letter }
page-coloring-pennies = Monedas
page-coloring-repeat = Repetir cada toque
page-coloring-repeat-every = { $gap ->
    [0] No
   *[other] Cada { $gap } casillas
  }
page-coloring-counts = Casillas libres: { $counts }.
page-coloring-count = { $count } de { $letter }
page-coloring-most-pennies = Una partida tiene como máximo { $most } monedas.
page-coloring-check = ¿Lo demuestra?
page-coloring-how = En el tablero, las flechas mueven, Enter pinta y Mayús con una flecha arrastra. Una letra de la A a la F pinta de ese color.
page-coloring-bad-link = la dirección tiene una coloración que no corresponde a su tablero
own-coloring-headline = { $status ->
    [proves] Tu coloración demuestra que no hay recubrimiento.
    [area] Sí, no hay recubrimiento. Contar las casillas lo demuestra, sean del color que sean.
    [escapes] Esta coloración no descarta un recubrimiento.
   *[unknown] La computadora no pudo saber si tu coloración lo demuestra.
  }
own-coloring-unknown = La búsqueda se detuvo antes de probar todas las combinaciones de piezas, así que tu coloración bien puede ser una demostración. Con menos colores se comprueba más rápido.
own-coloring-culprit-title = Una pieza que se escapa
own-coloring-culprit = El { $piece } marcado cubre { $colors }. Si ninguna pieza pudiera hacer eso, contar tus colores descartaría un recubrimiento.
own-coloring-mix-title = Los colores cuadran
own-coloring-total = { $count } de { $color }
own-coloring-part = { $count ->
    [one] { $count } pieza sobre { $colors }
   *[other] { $count } piezas sobre { $colors }
  }
own-coloring-mix = { $count ->
    [0] No queda ninguna casilla por cubrir.
   *[other] Las casillas libres son { $totals }. Justo esos colores se cubrirían con { $mix }, como las marcadas. Esas piezas podrían encimarse, así que quizá no haya recubrimiento, pero contar estos colores no lo demuestra.
  }
own-coloring-hint-nudge = Intenta colorear de modo que cada pieza cubra los mismos colores, esté donde esté. Luego cuenta cada color.
own-coloring-hint-area = ¿Cuántas casillas están libres, y cuántas cubre una pieza?
own-coloring-hint-cover = Esta partida tiene un recubrimiento, así que ninguna coloración puede descartarlo.
own-coloring-hint-cut-off = Busca una casilla que ninguna pieza cubra, o una parte de la que ninguna pieza pueda salir. Dale un color propio.
own-coloring-hint-irregular = Aquí no sirve ninguno de los patrones habituales. La demostración de la computadora trata las casillas una por una.
hand-in-pieces = { $game }. Tu respuesta: { $said }.
hand-in-coloring = { $game }. Tu coloración: { $rows }

## A lesson on screen

page-view-lesson = Lección
page-lesson-steps = Tareas
page-lesson-start = Inicio
page-lesson-step = { $state ->
    [done] Tarea { $number }, respondida
   *[open] Tarea { $number }
  }
page-lesson-how = Haz las tareas en orden. Puedes volver a cualquiera, y este navegador va guardando tu trabajo. Al final guardas un solo archivo para entregar.
page-lesson-name = Tu nombre, o los de tu grupo
page-lesson-group = Tu grupo
page-lesson-group-number = Grupo { $number }
page-lesson-begin = Empezar
page-lesson-back = Atrás
page-lesson-next = Siguiente
page-lesson-finish = Terminar
page-lesson-look-back = Volver a ver lo anterior
page-lesson-not-kept = Este navegador no guarda nada. Guarda tu archivo en la última página antes de cerrar o recargar esta.
page-lesson-task = { slides-task }
page-lesson-answer = Tu respuesta
page-lesson-more-to-say = Algo más que quieras decir
page-lesson-placed = { $count ->
    [0] Elige las frases una por una, empezando por la primera de la demostración.
    [one] Tu demostración tiene una frase. Con × la quitas.
   *[other] Tu demostración tiene { $count } frases. Con × quitas una.
  }
screen-table = Tabla
screen-cell = Fila { $row }, { $given }: { $column }
screen-example = Un ejemplo: con { $count ->
    [one] una moneda
   *[other] monedas
  } en { $pennies }, { $winner ->
    [pennies] ganan las monedas.
   *[paperclips] ganan los clips.
  }
page-lesson-who-wins = ¿Quién gana?
page-lesson-tools = Dibujar con
page-lesson-tool = { $tool ->
    [line] Una línea
   *[clips] Clips
  }
page-lesson-rub-out = Borrar
page-lesson-clips-how = Para colocar un clip, toca dos casillas o arrastra de una a otra.
page-lesson-bare = { $count ->
    [0] Todas las casillas están cubiertas.
    [one] Queda una casilla libre. Toca un clip para quitarlo.
   *[other] Quedan { $count } casillas libres. Toca un clip para quitarlo.
  }
page-lesson-line-how = Para dibujar una línea, toca o arrastra de casilla en casilla.
page-lesson-line = { $count ->
    [0] La línea pasa por todas las casillas, y aún no está cerrada.
    [one] A la línea le falta una casilla.
   *[other] A la línea le faltan { $count } casillas.
  }
page-lesson-loop = { $count ->
    [0] La línea está cerrada y pasa por todas las casillas.
    [one] La línea está cerrada, pero deja fuera una casilla.
   *[other] La línea está cerrada, pero deja fuera { $count } casillas.
  }
page-lesson-window-how = Toca el tablero para dibujar una ventana, y luego arrástrala.
page-lesson-window = La ventana va de la columna { $first } a la { $last }.
page-lesson-handed-line = Una línea abierta que pasa por { $squares }.
page-lesson-handed-clips = Clips en { $clips }.
page-lesson-claim-ask = ¿Qué opinas de la afirmación?
page-lesson-claim-holds = Siempre es verdadera
page-lesson-claim-fails = Hay un contraejemplo
page-lesson-claim-check = Ya lo decidí: comprobar
page-lesson-claim-agreed = Tienes razón.
page-lesson-claim-truth = { $truth ->
    [holds] La computadora no encontró ningún contraejemplo en los tableros que probó.
   *[fails] La afirmación no siempre es verdadera.
  }
page-lesson-counterexample = La afirmación falla en esta partida, con monedas en { $squares }.
page-lesson-hand-in = Entregar
page-lesson-standing = { $left ->
    [0] Trabajaste en todas las tareas.
   *[other] Trabajaste en { $done } de { $count }. Todavía sin responder:
  }
page-lesson-hand-in-how = Guarda tu trabajo en un solo archivo y entrégaselo a tu docente. Si haces algo más, guárdalo de nuevo.
page-lesson-save = Guardar el archivo
page-lesson-saved = Busca “{ $file }” en tus descargas y entrégalo.
page-lesson-shared = Si otra persona va a usar este navegador, borra tu trabajo después de entregarlo.
page-lesson-clear = Borrar mi trabajo
page-lesson-confirm-clear = ¿Borrar los nombres y todo tu trabajo en esta lección? Solo quedará el archivo que hayas guardado.
hand-in-own-work = Tu propio trabajo
hand-in-claim = { $said ->
    [holds] La afirmación “{ $claim }” siempre es verdadera.
   *[fails] La afirmación “{ $claim }” tiene un contraejemplo.
  }
hand-in-claim-mark = { $mark ->
    [right] Tienes razón.
   *[wrong] No es así. Vuelve a poner a prueba la afirmación.
  }
hand-in-unread = No se pudo leer esta respuesta: { $cause }.
hand-in-wrong-line = La frase { $place } de tu orden no forma parte de la demostración. ¿Es siempre verdadera?
hand-in-board = { $count ->
    [0] En el tablero { $board }: { $text }
   *[other] En el tablero { $board }, con monedas en { $pennies }: { $text }
  }
hand-in-match = Boxeo de papel: { $headline }.

## The slides for a class's discussion

discussion-title = ¿Qué descubrimos?
discussion-subtitle = Nuestras partidas y nuestras conjeturas
discussion-cover-notes = Los ganadores son los verdaderos, sin importar lo que escribió cada grupo. Las ideas van desde las que refuta una sola partida hasta las que dicen quién gana todas. Se comprobaron en los tableros de la clase, lo cual no las demuestra para otros tableros.
discussion-left-out = { $count ->
    [one] Falta una conjetura, porque no se pudo leer o no dice quién gana en estos tableros.
   *[other] Faltan { $count } conjeturas, porque no se pudieron leer o no dicen quién gana en estos tableros.
  }
discussion-games-title = Todas nuestras partidas en un tablero
discussion-games = { $played ->
    [one] Aquí jugamos una partida. La curva une sus dos monedas.
   *[other] Aquí jugamos { $played } partidas. Cada curva une las dos monedas de una partida.
  }
discussion-games-won = { $winner ->
    [pennies] Estas son las partidas que ganaron las monedas. ¿Qué tienen en común?
   *[paperclips] Estas son las partidas que ganaron los clips. ¿Qué tienen en común?
  }
discussion-key-won = { $winner ->
    [pennies] ganaron las monedas
   *[paperclips] ganaron los clips
  }
discussion-square-title = Partidas que comparten una moneda
discussion-square = Todas estas partidas tenían una moneda en { $square }. ¿Quién ganaría con la otra moneda en cada casilla vacía?
discussion-ideas-title = Nuestras conjeturas
discussion-ideas-question = ¿Cuáles de estas crees que son verdaderas?
discussion-column-idea = Idea
discussion-column-claim = Conjetura
discussion-column-groups = Grupos
discussion-idea-title = Idea { $number }
discussion-said-by = { $group } escribió: “{ $words }”
discussion-ask = ¿Se cumple siempre? ¿Dice quién gana todas las partidas?
discussion-try = Prueba esta partida. ¿Quién la gana?
discussion-refuted = { lesson-claims-apart }, así que la idea no siempre se cumple. ¿Cómo podríamos arreglarla?
discussion-incomplete = { $winner ->
    [pennies] La idea es verdadera en este tablero. Pero las monedas también ganan esta partida, y la idea no lo dice. ¿Podemos hacer que diga más?
   *[paperclips] La idea es verdadera en este tablero. Pero los clips también ganan esta partida, y la idea no lo dice. ¿Podemos hacer que diga más?
  }
discussion-one-sided = { $winner ->
    [pennies] La idea es verdadera en este tablero y encuentra todas las partidas que ganan las monedas. ¿Qué podemos decir de todas las demás?
   *[paperclips] La idea es verdadera en este tablero y encuentra todas las partidas que ganan los clips. ¿Qué podemos decir de todas las demás?
  }
discussion-complete = La idea dice quién gana todas las partidas en este tablero. ¿Por qué funciona? ¿Funcionaría en cualquier tablero?
discussion-try-elsewhere = Ahora prueba otro de nuestros tableros. ¿Quién gana esta partida?
discussion-fails-elsewhere = { proof-headline }, así que la idea no funciona en todos los tableros. ¿Qué tiene de distinto este?
discussion-parting-title = ¿La idea { $first } o la idea { $second }?
discussion-numbered = Idea { $number }:
discussion-parting = ¿Qué dice cada idea de esta partida?
discussion-says = { $says ->
    [pennies] La idea { $number } dice que ganan las monedas.
    [paperclips] La idea { $number } dice que ganan los clips.
    [nothing] La idea { $number } no dice quién gana.
   *[neither] La idea { $number } descarta a los dos jugadores.
  }
discussion-winner = { $winner ->
    [pennies] En realidad, ganan las monedas.
   *[paperclips] En realidad, ganan los clips.
  }

## A claim, restated from its meaning. English has these in tiling/conjecture/restate.rs, where they must read back.
## $sense is "so", or "not" for the denial.

restated-on = en { $scope ->
   *[rectangles] los rectángulos de lados pares
    [strips] un tablero de 2k por 2
    [connected] los tableros de una pieza
    [odd-rectangles] los rectángulos de lados impares
    [even-area] los rectángulos con un número par de casillas
    [any-rectangles] los rectángulos de cualquier tamaño
    [square-boards] los tableros cuadrados
    [even-squares] los tableros cuadrados de lado par
    [odd-squares] los tableros cuadrados de lado impar
    [two-rows] los tableros de dos filas
  }, { $claim }
restated-on-board = en el tablero { $name }, { $claim }
restated-with = { $count ->
    [0] sin monedas
   *[other] con { part-count }
  }, { $claim }
restated-always = siempre { $outcome }
restated-some-game = en alguna partida, { $fact }
restated-some-game-where = en alguna partida en la que { $given }, { $fact }
restated-every-game = en todas las partidas, { $fact }
restated-if = { $main } si { $other }
restated-only-if = { $main } solo si { $other }
restated-exactly-when = { $main } exactamente cuando { $other }
restated-if-then = si { $premise }, entonces { $conclusion }
restated-and = { $first } y { $second }
restated-or = { $first } o { $second }
restated-not = no se cumple que ({ $fact })
restated-paperclips-win = { $sense ->
   *[so] ganan los clips
    [not] ganan las monedas
  }
restated-split = { $sense ->
   *[so] las monedas dividen el tablero
    [not] las monedas no dividen el tablero
  }
restated-free-circuit = { $sense ->
   *[so] las casillas libres tienen un circuito
    [not] las casillas libres no tienen circuito
  }
restated-covered = { $sense ->
   *[so] el tablero se puede cubrir
    [not] el tablero no se puede cubrir
  }
restated-coverable = { $sense ->
   *[so] el tablero vacío se puede cubrir
    [not] el tablero vacío no se puede cubrir
  }
restated-hole = { $sense ->
   *[so] el tablero tiene un hueco
    [not] el tablero no tiene huecos
  }
restated-color-rule = { $sense ->
   *[so] el tablero cumple la regla de los colores
    [not] el tablero no cumple la regla de los colores
  }
restated-rectangle = { $sense ->
   *[so] el tablero es un rectángulo
    [not] el tablero no es un rectángulo
  }
# $sense may also be all-so and all-not, for every pair, or many-so and many-not, for some pair.
restated-pair = { $sense ->
    [all-so] todas las monedas están
    [all-not] no todas las monedas están
   *[other] { part-pair }
  } { $relation ->
   *[same-color] en casillas del mismo color
    [same-row] en la misma fila
    [same-column] en la misma columna
    [adjacent] una junto a otra
    [corner-to-corner] esquina con esquina
    [diagonal] en la misma diagonal
    [opposite-corners] en esquinas opuestas
    [adjacent-corners] en esquinas contiguas
    [knight] a un salto de caballo
    [above] una junto a otra en una columna
    [beside] una junto a otra en una fila
    [same-edge] en el mismo borde
    [opposite-edges] en bordes opuestos
    [long-diagonal] en la misma diagonal principal
    [touching] en contacto por un lado o una esquina
  }
# $place is one of the messages on places, below.
restated-pennies = { $who ->
   *[only] la moneda está
    [first] la primera moneda está
    [second] la segunda moneda está
    [both] las dos monedas están
    [every] todas las monedas están
    [none] ninguna moneda está
    [at-least-one] al menos una moneda está
    [exactly-one] exactamente una moneda está
  } { $place }
restated-count = hay { $comparison ->
   *[equal] exactamente
    [less] menos de
    [at-most] como máximo
    [more] más de
    [at-least] al menos
  } { $count ->
    [one] una moneda
   *[other] { $count } monedas
  } { $place }
restated-one-each = una moneda está { $one } y la otra está { $other }
restated-taken = { $count ->
    [one] hay una moneda en { $squares }
   *[other] hay monedas en { $squares }
  }
restated-place = { $place ->
   *[dark] en color oscuro
    [light] en color claro
    [edge] en el borde
    [corner] en una esquina
    [top-row] en la fila de arriba
    [right-column] en la última columna
    [middle] justo en el centro
    [top-left] en la esquina superior izquierda
    [top-right] en la esquina superior derecha
    [bottom-left] en la esquina inferior izquierda
    [bottom-right] en la esquina inferior derecha
    [next-to-corner] junto a una esquina
    [majority] en el color que tiene más casillas
    [minority] en el color que tiene menos casillas
    [even-row] en una fila par
    [odd-row] en una fila impar
    [even-column] en una columna par
    [odd-column] en una columna impar
    [left-half] en la mitad izquierda
    [right-half] en la mitad derecha
    [top-half] en la mitad superior
    [bottom-half] en la mitad inferior
  }
restated-in-row = en la fila { $row }
restated-in-column = en la columna { $column }
restated-at = en { $square }
restated-elsewhere = en una casilla que no está { $place }
restated-compare = { $left } { $comparison ->
   *[equal] es igual a
    [unequal] no es igual a
    [less] es menor que
    [at-most] es como máximo
    [more] es mayor que
    [at-least] es al menos
  } { $right }
restated-even = { $sense ->
   *[so] { $number } es par
    [not] { $number } no es par
  }
restated-odd = { $sense ->
   *[so] { $number } es impar
    [not] { $number } no es impar
  }
restated-multiple = { $sense ->
   *[so] { $number } es múltiplo de { $factor }
    [not] { $number } no es múltiplo de { $factor }
  }
restated-quantity = { $quantity ->
   *[distance] la distancia
    [free-dark] la cantidad de casillas oscuras libres
    [free-light] la cantidad de casillas claras libres
    [dark-pennies] la cantidad de monedas en color oscuro
    [light-pennies] la cantidad de monedas en color claro
    [width] la anchura
    [height] la altura
    [squares] la cantidad de casillas
    [dark] la cantidad de casillas oscuras del tablero
    [light] la cantidad de casillas claras del tablero
  }

## The errors that a pupil can meet. English has each beside the code that raises it, marked with `cause!`.
## The first line says what is wrong, and each further line is a hint. Every value is text.

complaint-other =
    no se pudo hacer eso
    inténtalo de otra forma, o muéstrale esto a tu docente: `{ $english }`
complaint-not-a-board =
    { $word } no es un tablero
    elige uno de la lista, o escribe un tamaño como 4x4
complaint-board-too-large =
    el tablero supera el límite de { $most }x{ $most }
    usa un tablero más pequeño
complaint-no-room =
    en el tablero no caben dos monedas
    usa un tablero más grande
complaint-not-a-square =
    { $word } no es una casilla
    escribe la columna y luego la fila, como 1,4; (1,1) está abajo a la izquierda
complaint-off-the-board =
    { $square } no es una casilla del tablero
    las columnas van de 1 a { $width } desde la izquierda, y las filas, de 1 a { $height } desde abajo
complaint-same-square =
    hay dos monedas en la casilla { $square }
    cada una necesita su propia casilla
complaint-proof-unfinished =
    la demostración no está terminada
    termínala y luego descárgala
complaint-check-too-large =
    comprobar eso es demasiado trabajo para la computadora; no quiere decir que esté mal
    prueba con tableros más pequeños
complaint-grid-cell =
    a la cuadrícula le falta un número válido en la fila { $row }, columna { $column }
    cada casilla, menos INICIO, necesita un número de 0 en adelante
complaint-grid-size =
    la cuadrícula necesita 15 números, y tiene { $count }
    escribe cuatro filas de cuatro, con INICIO arriba a la izquierda
complaint-grid-total =
    la cuadrícula suma { $total }, y una cuadrícula flexible debe sumar exactamente 120
    cambia algún número
complaint-grid-numbers =
    en la cuadrícula falta colocar: { $missing }
    usa una vez cada número del 1 al 15
complaint-long-name =
    el nombre { $name } supera el límite de { $most } caracteres
    acórtalo
complaint-move =
    { $word } no es una jugada posible
    elige una casilla vecina que no hayas visitado
complaint-move-in-round =
    la jugada de { $name } en la ronda { $round } no es posible
    revisa esa jugada y las anteriores
complaint-match-over =
    el combate ya terminó
    empieza uno nuevo
complaint-no-square =
    aquí no hay ninguna casilla escrita
    escribe la columna y luego la fila de cada una, como 1,4
complaint-squares-off-the-board =
    de estas { $count } casillas, hay { $off } fuera del tablero
    escribe la columna y luego la fila, contando desde abajo a la izquierda
complaint-one-end =
    el clip en { $square } solo tiene un extremo
    nombra dos casillas por cada clip
complaint-busy =
    el servidor está muy ocupado
    inténtalo de nuevo en un momento
complaint-stopped =
    el trabajo se detuvo antes de terminar
    inténtalo de nuevo

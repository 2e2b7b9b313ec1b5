import type { Catalog } from "..";

export const site: Catalog["site"] = {
  needs: {
    class: "Una clase con varios dispositivos necesita Swapfish completo, que es gratis.",
  },
  howToGet: "Cómo conseguirlo",
  fetchingPrinter: "Descargando las herramientas de impresión (15 MB la primera vez)…",
  kinds:
    "Texto, CSV, TSV, una exportación de Quizlet o Anki, o una baraja exportada. Desde Excel, copia las celdas y pégalas.",
  tryAgain: "Reintentar",
  saveFile: "Guardar un archivo",
  playOn: "Seguir jugando",
  tooOld: "Este navegador es demasiado antiguo para este sitio.",
  tooOldAdvice:
    "Actualízalo o usa otro dispositivo. Un iPad o iPhone necesita iOS 16.4 o posterior, sin el modo de aislamiento. Los dispositivos antiguos pueden jugar con Swapfish completo, abierto en una computadora cercana.",
  unsaved: {
    blocked: "Este navegador no deja guardar. Puedes jugar, pero todo se olvidará al cerrar esta página.",
    full: "El dispositivo está lleno y no se puede guardar. Puedes seguir jugando: se guardará cuando haya espacio.",
    unreadable:
      "Lo guardado aquí está dañado o es de un Swapfish más nuevo, y se ha dejado como estaba. Puedes jugar, pero no se guarda nada nuevo.",
    apart:
      "Esta pestaña ya no puede guardar, porque otra guardó mientras tanto. Guarda un archivo, recarga e impórtalo.",
  },
  faults: {
    "paste-instead": "Solo Swapfish completo lee este archivo. Ábrelo, copia las palabras y pégalas aquí.",
    "not-saved-things": "Este archivo no viene de «Exportar todo».",
    "deck-file": "Este archivo es una baraja. Súbelo en la página para docentes.",
    "later-file": "Este archivo es de un Swapfish más nuevo. Actualiza para importarlo.",
    "damaged-file": "Este archivo está dañado o incompleto. Expórtalo de nuevo.",
    "not-loaded": "Swapfish no pudo terminar de cargar. La primera visita necesita internet.",
    "site-fault": "Algo falló en Swapfish. Recarga la página para seguir.",
    "printer-not-loaded": "No se pudieron descargar las herramientas de impresión. El primer kit necesita internet.",
    "unknown-picture": "Este navegador no puede leer esa imagen. Usa un archivo JPEG, PNG, GIF o WebP.",
  },
  saved: {
    title: "Copiar o trasladar",
    about: "Guarda una copia de tus partidas, barajas y progreso, o llévalos a otro navegador.",
    export: "Exportar",
    exportAbout:
      "Un solo archivo contiene tus partidas, barajas, fotos, reglas de la casa y progreso. Cualquier Swapfish puede importarlo.",
    exportAll: "Exportar todo",
    names: "Contiene los nombres que hayas escrito, así que no lo compartas.",
    import: "Importar",
    importAbout: "Se añade a lo que ya hay. Nada se sobrescribe ni se duplica.",
    importAll: "Importar un archivo",
    empty: "El archivo estaba vacío.",
    counts: {
      games: (many) => `Partidas importadas: ${many}`,
      decks: (many) => `Barajas importadas: ${many}`,
      keepsakes: (many) => `Progreso, reglas de la casa y lecciones importados: ${many}`,
      known: (many) => `Ya estaban aquí: ${many}`,
      differing: (many) => `Omitidos porque este navegador tiene otros con el mismo nombre: ${many}`,
      unreadable: (many) => `Omitidos por estar dañados o ser de un Swapfish más nuevo: ${many}`,
    },
  },
  browser: {
    title: "Este navegador",
    kept: "Todo se guarda en este navegador y no se envía a ningún sitio. Si borras los datos del sitio, se pierde.",
    preparing: "Preparándose para funcionar sin conexión…",
    offline: "Swapfish ya funciona sin conexión.",
    onlineOnly: "Swapfish no puede funcionar sin conexión en este navegador con esta dirección.",
    homeScreen:
      "Elige Agregar a inicio o Instalar en el menú del navegador para abrirlo como una app. Safari puede borrar los datos de un sitio tras una semana sin visitas, salvo que esté en la pantalla de inicio.",
  },
  full: {
    title: "Swapfish completo",
    adds: "Qué añade",
    about: "Funciona gratis en una computadora, y toda la clase puede entrar desde sus dispositivos.",
    python: "Instala Python 3.11 o posterior desde python.org.",
    download: "Descarga la carpeta de Swapfish (Code y luego Download ZIP) y descomprímela.",
    askFor: "Pide la carpeta de Swapfish a quien te dio esta dirección y descomprímela.",
    start: "En Windows, haz doble clic en Swapfish.bat, en esa carpeta. En Mac o Linux, ejecuta scripts/start.",
    move: "Exporta tus cosas aquí e impórtalas allí.",
  },
};

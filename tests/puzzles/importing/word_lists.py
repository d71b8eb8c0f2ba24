"""A beginner's words in each language, and some harder ones."""

WORDS = {
    "en": "dog, cat, house, bread, school, yellow, window, rainbow, butterfly, good morning",
    "es": "perro, niña, ventana, queso, lápiz, amarillo, cumpleaños, mariposa, buenos días, jamón",
    "fr": "chien, école, fenêtre, fromage, garçon, jaune, papillon, sœur, bonne journée, rivière",
    "de": "Hund, Käse, Fenster, Schule, Straße, gelb, Brötchen, Frühstück, guten Morgen, Vogel",
    "it": "cane, città, finestra, scuola, perché, giallo, farfalla, lunedì, buona notte, più tardi",
    "pt": "cão, maçã, janela, queijo, irmã, amarelo, borboleta, coração, bom dia, avô",
    "pl": "pies, książka, okno, szkoła, żółty, chleb, motyl, gęś, dzień dobry, środa",
    "ru": "собака, сыр, окно, школа, жёлтый, хлеб, бабочка, это мы, доброе утро, объём",
    "tr": "köpek, ışık, pencere, öğretmen, sarı, ekmek, güneş, çiçek, iyi akşamlar, İstanbul",
    "el": "σκύλος, τυρί, παράθυρο, σχολείο, κίτρινο, ψωμί, πεταλούδα, μαϊμού, καλή μέρα, Άνοιξη",
    "uk": "собака, сім'я, вікно, школа, жовтий, хліб, метелик, ґудзик, добрий ранок, Україна",
    "sv": "hund, fönster, skola, bröd, fjäril, gul, fågel, äpple, god morgon, kärlek",
    "da": "hund, æble, vindue, brød, sommerfugl, blå, køkken, værelse, god morgen, pige",
    "cs": "pes, sýr, okno, škola, žlutá, chléb, motýl, přítel, dobré ráno, děkuji",
    "hu": "kutya, kenyér, ablak, iskola, sárga, erdő, pillangó, gyűrű, jó reggelt, tükör",
    "ro": "câine, școală, fereastră, pâine, galben, țară, fluture, mașină, bună ziua, înger",
}


def lower(text, language):
    """As the language's own keyboard types it."""
    return (text.replace("I", "ı").replace("İ", "i") if language.code == "tr" else text).lower()

package android.os;

/** A list of languages, stored as language tags that are separated by commas. */
public record LocaleList(String toLanguageTags) {}

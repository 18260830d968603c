/* The gettext functions that GLib calls, for Windows. They translate nothing. */
#pragma once

/* Windows has no such category, so setlocale() refuses it. */
#define LC_MESSAGES 1729

#ifdef DEFINE_LIBINTL
#define RETURNS(text) { return (char*)(text); }
#else
#define RETURNS(text) ;
#endif

#ifdef __cplusplus
extern "C" {
#endif

char* gettext(const char* text) RETURNS(text)
char* dgettext(const char* domain, const char* text) RETURNS(text)
char* dcgettext(const char* domain, const char* text, int category) RETURNS(text)
char* ngettext(const char* one, const char* many, unsigned long count) RETURNS(count == 1 ? one : many)
char* dngettext(const char* domain, const char* one, const char* many, unsigned long count) RETURNS(count == 1 ? one : many)
char* textdomain(const char* domain) RETURNS("messages")
char* bindtextdomain(const char* domain, const char* folder) RETURNS(folder)
char* bind_textdomain_codeset(const char* domain, const char* codeset) RETURNS(codeset)

#ifdef __cplusplus
}
#endif

#undef RETURNS

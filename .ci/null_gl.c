/* A libGL.so.1 that makes contexts as the real one does, and whose glGetString gives null. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static const char *no_string(unsigned name) {
  (void)name;
  fputs("glGetString gave null\n", stderr);
  return NULL;
}

void *glXGetProcAddress(const char *name) {
  void *(*real)(const char *) = dlsym(dlopen("libGLX.so.0", RTLD_NOW), "glXGetProcAddress");
  return strcmp(name, "glGetString") ? real(name) : (void *)no_string;
}

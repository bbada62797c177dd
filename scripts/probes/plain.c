/* configure: does the host's compiler work? */
#include <stdlib.h>

int main(void) { return EXIT_SUCCESS; }

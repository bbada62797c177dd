/* Mutates a profile and a shape file, and checks what the parsers, the loader and the writer make
 * of each mutant. Meant to run under sanitizers: fuzz PROFILE SHAPES ROUNDS SEED */
#include "fixture.h"
#include "profile.h"
#include "shapes.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY = 1 << 14 };

static uint64_t random_state;
static unsigned long round_number, sound_files, damaged_files;

static void require(bool holds, const char *what) {
    if (holds) return;
    printf("round %lu: %s\n", round_number, what);
    exit(1);
}
#define REQUIRE(condition) require(condition, #condition)

static size_t below(size_t bound) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return bound ? (size_t)(random_state >> 33) % bound : 0;
}

static size_t insert(char *text, size_t length, size_t at, const char *piece, size_t bytes) {
    if (length + bytes > CAPACITY) return length;
    memmove(text + at + bytes, text + at, length - at);
    memcpy(text + at, piece, bytes);
    return length + bytes;
}

static size_t mutate(char *text, size_t length) {
    static const char *const pieces[] = {"\n",
                                         "\r",
                                         "\t",
                                         " ",
                                         "#",
                                         "-",
                                         ".",
                                         "0",
                                         "0x",
                                         " to ",
                                         " 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
                                         "18446744073709551616",
                                         "4294967295",
                                         "\nend\n",
                                         "\nuse flat_m8\n",
                                         "\nkernel copy_half/rows\n",
                                         "\nrvvgen-profile 1\n",
                                         "\xEF\xBB\xBF",
                                         " calls 0",
                                         "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"};
    const size_t at = below(length), span = below(length - at < 60 ? length - at : 60);
    const char *piece = pieces[below(sizeof pieces / sizeof *pieces)];
    char copied[64];
    switch (below(8)) {
    case 0:
        text[at] = (char)below(256);
        return length;
    case 1:
        return at;
    case 2:
        memmove(text + at, text + at + span, length - at - span);
        return length - span;
    case 3:
        memcpy(copied, text + at, span);
        return insert(text, length, below(length), copied, span);
    default:
        for (size_t times = below(4) ? 1 : 1 + below(40); times > 0; times--)
            length = insert(text, length, at, piece, strlen(piece));
        return length;
    }
}

static void check_problem(const rvk_problem *problem, size_t length) {
    REQUIRE(problem->line <= length + 1);
    ++*(problem->cause ? &damaged_files : &sound_files);
}

/* Whatever was read can be written, and then reads the same. */
static void check_round_trip(const rvk_profile_entry *entry) {
    rvk_problem problem;
    size_t length = 0;
    (void)remove("written.profile");
    REQUIRE(rvk_profile_update("written.profile", entry, 1, &problem));
    char *text = rvk_read_file("written.profile", &length, &problem);
    rvk_profile_reader reader;
    rvk_profile_entry again;
    rvk_profile_open(&reader, text, length, NULL);
    REQUIRE(rvk_profile_next(&reader, &again) && !reader.problem.cause);
    REQUIRE(memcmp(&again.core, &entry->core, sizeof again.core) == 0);
    REQUIRE(strcmp(again.slot, entry->slot) == 0 && again.timing_count == entry->timing_count);
    REQUIRE(memcmp(again.winner, entry->winner, sizeof again.winner) == 0);
    REQUIRE(memcmp(again.limit, entry->limit, sizeof again.limit) == 0);
    REQUIRE(memcmp(again.size, entry->size, sizeof again.size) == 0);
    free(text);
}

static void check_profile(const char *text, size_t length) {
    static rvk_timing timings[RVK_MAX_TIMINGS];
    rvk_profile_reader reader;
    rvk_profile_entry entry, again;
    rvk_profile_open(&reader, text, length, timings);
    while (rvk_profile_next(&reader, &entry)) {
        REQUIRE(entry.range_count >= 1 && entry.range_count <= RVK_PROFILE_RANGES);
        REQUIRE(entry.range_count < 3 || entry.limit[0] < entry.limit[1]);
        REQUIRE(entry.core.vlen >= 32 && entry.core_line > 0 && entry.core_line < entry.line);
        REQUIRE(rvk_profile_reread(entry.text, &again, NULL));
        REQUIRE(strcmp(again.slot, entry.slot) == 0 && again.timing_count == entry.timing_count);
        if (below(2000) == 0) check_round_trip(&entry);
    }
    check_problem(&reader.problem, length);
}

/* No profile can give a slot a kernel that does not accept its class. */
static void check_loading(const char *text, size_t length) {
    FILE *file = fopen("mutant.profile", "w");
    REQUIRE(file != NULL);
    const size_t written = fwrite(text, 1, length, file);
    REQUIRE(fclose(file) == 0 && written == length);
    rvk_profile_report report;
    const rvk_status status = rvk_load_profile("mutant.profile", &report);
    REQUIRE((status == RVK_OK) == (report.cause == NULL));
    const size_t size = below(200);
    REQUIRE(strchr("rs", fixture_call(CASE_PLAIN, CLASS_ROWS, size)[0]) != NULL);
    REQUIRE(strchr("frs", fixture_call(CASE_PLAIN, CLASS_FLAT, size)[0]) != NULL);
    REQUIRE(strchr("hs", fixture_call(CASE_HALF, CLASS_FLAT, size)[0]) != NULL);
}

static void check_shapes(const char *text, size_t length) {
    rvk_shapes_reader reader;
    rvk_shape_entry entry;
    rvk_shapes_open(&reader, text, length);
    while (rvk_shapes_next(&reader, &entry)) {
        REQUIRE(entry.calls >= 1 && entry.argument_count <= RVK_MAX_SHAPE_ARGUMENTS);
        REQUIRE(entry.case_name[0] != '\0' && strlen(entry.case_name) < sizeof entry.case_name);
    }
    check_problem(&reader.problem, length);
}

static void fuzz(const char *path, unsigned long rounds, void (*check)(const char *, size_t)) {
    rvk_problem problem = {0};
    size_t seed_length = 0;
    char *seed = rvk_read_file(path, &seed_length, &problem);
    REQUIRE(seed && seed_length < CAPACITY);
    for (round_number = 0; seed && round_number < rounds; round_number++) {
        static char text[CAPACITY];
        size_t length = seed_length;
        memcpy(text, seed, length);
        for (size_t times = 1 + below(3); times > 0; times--)
            length = mutate(text, length);
        /* An exact allocation, so that reading one byte too far is seen. */
        char *exact = malloc(length ? length : 1);
        if (!exact) abort();
        memcpy(exact, text, length);
        check(exact, length);
        free(exact);
    }
    free(seed);
}

/* A fuzzer whose mutants are nearly all refused, or nearly all accepted, tests little. */
static void require_variety(unsigned long rounds) {
    printf("%lu sound, %lu damaged\n", sound_files, damaged_files);
    REQUIRE(sound_files > rounds / 50 && damaged_files > rounds / 50);
    sound_files = damaged_files = 0;
}

int main(int argc, char **argv) {
    REQUIRE(argc == 5);
    const unsigned long rounds = strtoul(argv[3], NULL, 0);
    random_state = strtoull(argv[4], NULL, 0);
    fuzz(argv[1], rounds, check_profile);
    require_variety(rounds);
    fuzz(argv[2], rounds, check_shapes);
    require_variety(rounds);
    fuzz(argv[1], rounds / 100, check_loading);
    return 0;
}

/*
 * Unpacking: each operation, each way to be wrong, and round trips.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "battlebg/game/unpack.h"
#include "fixture/packer.h"
#include "support/random.h"
#include "test.h"

#define BYTES(text)                               \
    {                                             \
        (const uint8_t *)(text), sizeof(text) - 1 \
    }

enum { CAPACITY = 8 };

static const struct {
    BBBytes packed, unpacked;
} examples[] = {
    { BYTES("\xFF"), BYTES("") },
    { BYTES("\x02xyz\xFF"), BYTES("xyz") },
    { BYTES("\x01\xFF\xFF\xFF"), BYTES("\xFF\xFF") },
    { BYTES("\x27x\xFF"), BYTES("xxxxxxxx") },
    { BYTES("\x42xy\xFF"), BYTES("xyxyxy") },
    { BYTES("\x63\xFE\xFF"), BYTES("\xFE\xFF\x00\x01") },
    { BYTES("\x02xyz\x84\x00\x01\xFF"), BYTES("xyzyzyzy") },
    { BYTES("\x01\x01\x0E\xA2\x00\x00\xFF"), BYTES("\x01\x0E\x80\x70\x01") },
    { BYTES("\x02xyz\xC2\x00\x02\xFF"), BYTES("xyzzyx") },
    { BYTES("\xE4\x02x\xFF"), BYTES("xxx") },
};

START_TEST(operations_write_what_they_should)
{
    uint8_t out[CAPACITY];
    BBError error  = { "" };
    const int size = ff_bb_unpack(out, CAPACITY, examples[_i].packed, &error);

    ck_assert_int_eq(size, (int)examples[_i].unpacked.size);
    ck_assert(!memcmp(out, examples[_i].unpacked.data, (size_t)size));
}
END_TEST

static const struct {
    BBBytes packed;
    const char *cause;
} faults[] = {
    { BYTES(""), "end of the file" },
    { BYTES("\x00x"), "end of the file" },
    { BYTES("\x02xy"), "end of the file" },
    { BYTES("\xE4"), "end of the file" },
    { BYTES("\x00x\x80\x00"), "end of the file" },
    { BYTES("\x28x\xFF"), "runs over its limit" },
    { BYTES("\x00x\x43xy\xFF"), "runs over its limit" },
    { BYTES("\x80\x00\x00\xFF"), "refers ahead" },
    { BYTES("\x00x\xA0\x00\x01\xFF"), "refers ahead" },
    { BYTES("\x00x\xC0\x01\x00\xFF"), "refers ahead" },
    { BYTES("\x01xy\xC2\x00\x01\xFF"), "before its start" },
    { BYTES("\xFC\x00xy\xFF"), "unknown operation" },
};

START_TEST(faults_are_named)
{
    uint8_t out[CAPACITY];
    BBError error = { "" };

    ck_assert_int_eq(ff_bb_unpack(out, CAPACITY, faults[_i].packed, &error), -1);
    ck_assert_msg(strstr(error.text, faults[_i].cause), "%s", error.text);
}
END_TEST

START_TEST(packed_bytes_come_back)
{
    static Packed packed;
    uint8_t bytes[5000], out[sizeof(bytes)];
    Random r      = { (uint64_t)_i };
    BBError error = { "" };

    /* Stretches of noise, of a constant and of a count, short and long. */
    for (int at = 0; at < COUNT(bytes);) {
        const int kind   = random_int(&r, 0, 2);
        const int length = random_int(&r, 1, random_one_in(&r, 9) ? 1500 : 40);

        for (int i = 0; i < length && at < COUNT(bytes); i++)
            bytes[at++] = (uint8_t)(kind == 2 ? random_int(&r, 0, 255)
                                              : length + i * kind);
    }
    pack_bytes(&packed, bytes, COUNT(bytes));
    ck_assert_int_eq(ff_bb_unpack(out, COUNT(out),
                                  (BBBytes){ packed.data, (size_t)packed.size },
                                  &error),
                     COUNT(bytes));
    ck_assert(!memcmp(out, bytes, sizeof(bytes)));
}
END_TEST

START_TEST(the_test_files_use_every_operation)
{
    int uses = 0, long_commands = 0;

    for (int i = 0; i < PICTURE_COUNT; i++) {
        const PackedPicture *const p = packed_picture((Picture)i);

        uses += p->tiles.uses[_i] + p->map.uses[_i];
        long_commands += p->tiles.long_commands + p->map.long_commands;
    }
    ck_assert_int_gt(uses, 0);
    ck_assert_int_gt(long_commands, 0);
}
END_TEST

TEST_GROUP(unpack)
{
    add_table_test(tc, operations_write_what_they_should, examples);
    add_table_test(tc, faults_are_named, faults);
    tcase_add_loop_test(tc, packed_bytes_come_back, 0, 10);
    tcase_add_loop_test(tc, the_test_files_use_every_operation, 0,
                        PACK_OPERATIONS);
}

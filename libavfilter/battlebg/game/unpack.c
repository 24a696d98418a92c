/*
 * The game's compression format, in which tiles and tile maps are stored.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdbool.h>

#include "unpack.h"

#define END_MARK 0xFF

enum Operation {
    OP_LITERAL,
    OP_REPEAT_BYTE,
    OP_REPEAT_PAIR,
    OP_COUNT_UP,
    OP_COPY,
    OP_COPY_MIRRORED,
    OP_COPY_BACKWARDS,
    OP_LONG_FORM, ///< an escape: the operation and a 10-bit count follow
};

typedef struct Command {
    enum Operation operation;
    int length; ///< bytes that it writes
    const uint8_t *operand;
} Command;

/** Consume n bytes, or return NULL if fewer are left. */
static const uint8_t *take(BBBytes *in, size_t n)
{
    const uint8_t *taken = in->data;

    if (n > in->size)
        return NULL;
    in->data += n;
    in->size -= n;
    return taken;
}

/** Consume one command, or return false if the input ends inside it. */
static bool take_command(BBBytes *in, Command *command)
{
    const uint8_t *head = take(in, 1);
    int count;

    if (!head)
        return false;
    command->operation = *head >> 5;
    count              = (*head & 31) + 1;
    if (command->operation == OP_LONG_FORM) {
        const uint8_t *low = take(in, 1);

        if (!low)
            return false;
        command->operation = *head >> 2 & 7;
        count              = ((*head & 3) << 8 | *low) + 1;
    }

    command->length = command->operation == OP_REPEAT_PAIR ? 2 * count : count;
    switch (command->operation) {
    case OP_LITERAL:
        command->operand = take(in, (size_t)count);
        break;
    case OP_REPEAT_BYTE:
    case OP_COUNT_UP:
        command->operand = take(in, 1);
        break;
    default:
        command->operand = take(in, 2);
    }
    return command->operand;
}

/** Where in the output a copy starts reading. */
static int copy_source(const Command *command)
{
    return command->operand[0] << 8 | command->operand[1];
}

static uint8_t mirror_bits(uint8_t byte)
{
    int mirrored = 0;

    for (int bit = 0; bit < 8; bit++)
        mirrored = mirrored << 1 | (byte >> bit & 1);
    return (uint8_t)mirrored;
}

/** The i-th byte that a checked command writes; a copy may read its own. */
static uint8_t command_byte(const Command *command, int i, const uint8_t *out)
{
    switch (command->operation) {
    case OP_LITERAL:
        return command->operand[i];
    case OP_REPEAT_BYTE:
        return command->operand[0];
    case OP_REPEAT_PAIR:
        return command->operand[i & 1];
    case OP_COUNT_UP:
        return (uint8_t)(command->operand[0] + i);
    case OP_COPY:
        return out[copy_source(command) + i];
    case OP_COPY_MIRRORED:
        return mirror_bits(out[copy_source(command) + i]);
    default:
        return out[copy_source(command) - i];
    }
}

static int check_command(const Command *command, int written, int capacity,
                         BBError *error)
{
    if (command->operation == OP_LONG_FORM)
        return ff_bb_error(error, "packed data has the unknown operation 7");
    if (command->length > capacity - written)
        return ff_bb_error(error, "packed data runs over its limit of %d bytes",
                           capacity);
    if (command->operation >= OP_COPY && copy_source(command) >= written)
        return ff_bb_error(error,
                           "packed data refers ahead, to byte %d when %d are "
                           "unpacked",
                           copy_source(command), written);
    if (command->operation == OP_COPY_BACKWARDS &&
        command->length > copy_source(command) + 1)
        return ff_bb_error(error, "packed data refers to bytes before its start");
    return 0;
}

int ff_bb_unpack(uint8_t *out, int capacity, BBBytes packed, BBError *error)
{
    int written = 0;

    while (!packed.size || packed.data[0] != END_MARK) {
        Command command;

        if (!take_command(&packed, &command))
            return ff_bb_error(error,
                               "packed data runs over the end of the file");
        if (check_command(&command, written, capacity, error) < 0)
            return -1;
        for (int i = 0; i < command.length; i++)
            out[written++] = command_byte(&command, i, out);
    }
    return written;
}

// An intrusive stack without a lock. Nodes leave it only all at once, so one that is pushed again
// cannot confuse a reader. Zeroed stacks are empty.
#pragma once

#include <stdatomic.h>
#include <stddef.h>

struct node {
    struct node *next;
};

struct stack {
    struct node *_Atomic top;
};

#define CONTAINER_OF(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

static inline void stack_push(struct stack *stack, struct node *node)
{
    node->next = atomic_load_explicit(&stack->top, memory_order_relaxed);
    while (!atomic_compare_exchange_weak(&stack->top, &node->next, node)) {
    }
}

// Returns the nodes, newest first.
static inline struct node *stack_take_all(struct stack *stack)
{
    return atomic_load(&stack->top) ? atomic_exchange(&stack->top, NULL) : NULL;
}

// Takes one node from `*spare`, a list that only the caller uses, refilling that from the stack.
static inline struct node *stack_take_one(struct stack *stack, struct node **spare)
{
    struct node *node = *spare ? *spare : stack_take_all(stack);
    *spare = node ? node->next : NULL;
    return node;
}

static inline void stack_push_list(struct stack *stack, struct node *list)
{
    for (struct node *next; list; list = next) {
        next = list->next;
        stack_push(stack, list);
    }
}

static inline struct node *list_reverse(struct node *list)
{
    struct node *reversed = NULL;
    for (struct node *next; list; list = next) {
        next = list->next;
        list->next = reversed;
        reversed = list;
    }
    return reversed;
}

// A first-in, first-out list of nodes. Not thread-safe. A zeroed one is empty.
struct fifo {
    struct node *first, *last;
};

static inline void fifo_push(struct fifo *fifo, struct node *node)
{
    node->next = NULL;
    *(fifo->first ? &fifo->last->next : &fifo->first) = node;
    fifo->last = node;
}

static inline void fifo_push_list(struct fifo *fifo, struct node *list)
{
    for (struct node *next; list; list = next) {
        next = list->next;
        fifo_push(fifo, list);
    }
}

// Moves all of `other` to the end.
static inline void fifo_take_over(struct fifo *fifo, struct fifo *other)
{
    if (other->first) {
        *(fifo->first ? &fifo->last->next : &fifo->first) = other->first;
        fifo->last = other->last;
    }
    *other = (struct fifo){0};
}

// Removes the node that follows `previous`, or the first if that is NULL. Returns NULL if none
// does.
static inline struct node *fifo_remove_after(struct fifo *fifo, struct node *previous)
{
    struct node **link = previous ? &previous->next : &fifo->first, *node = *link;
    if (node && !(*link = node->next))
        fifo->last = previous;
    return node;
}

static inline struct node *fifo_pop(struct fifo *fifo)
{
    return fifo_remove_after(fifo, NULL);
}

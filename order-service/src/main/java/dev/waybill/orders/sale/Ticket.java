package dev.waybill.orders.sale;

/**
 * Redis's word that a buyer has won. It is provisional until PostgreSQL has made the order.
 *
 * @param admittedAt in milliseconds since 1970
 */
public record Ticket(long epoch, long position, long admittedAt) {}

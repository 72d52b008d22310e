package dev.waybill.contracts.sms;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.OrderStatus;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which orders' customers a campaign is for: the order list's filters, and a product.
 *
 * @param sku only orders with a line of this product
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record CampaignFilter(
        @Nullable OrderStatus status,
        @Size(max = 254) @Nullable String reference,
        @Size(max = 254) @Nullable String q,
        @Nullable Instant from,
        @Nullable Instant to,
        @Nullable Boolean overdue,
        @Size(max = 254) @Nullable String sku) {}

package dev.waybill.dashboard.services;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * Where the services are.
 *
 * @param apiKey an admin key that may name users, known to both
 * @param timeout how long a page waits for one answer
 */
@Validated
@ConfigurationProperties("waybill.dashboard")
record ServiceSettings(
        @NotNull URI orderUrl,
        @NotNull URI deliveryUrl,
        @NotBlank String apiKey,
        @DefaultValue("5s") Duration timeout) {}

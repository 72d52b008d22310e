package dev.waybill.dashboard.services;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.people.LogInAttempt;
import dev.waybill.contracts.people.LogInState;
import dev.waybill.contracts.people.UserView;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/**
 * The calls that are made before it is known who is there, so in nobody's name. Either service knows whether a log-in
 * has ended, and the order service knows first.
 */
@Component
public class LogInCalls {

    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final Duration SECOND_CHOICE_FOR = Duration.ofSeconds(10);

    private final ServiceSettings settings;
    private final Service orderService;
    private final RestClient quick;
    private final RestClient patient;
    private volatile Instant ordersFailedAt = Instant.EPOCH;

    LogInCalls(ServiceSettings settings, Services services) {
        this.settings = settings;
        this.orderService = services.orders();
        var http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(PATIENCE)
                .build();
        quick = Service.client(http, settings.apiKey(), PATIENCE);
        patient = Service.client(http, settings.apiKey(), settings.timeout().multipliedBy(2));
    }

    /** Empty if the name and the password do not go together. Throws {@link ServiceDown}. */
    public Optional<UserView> check(LogInAttempt attempt) {
        try {
            return Optional.ofNullable(patient.post()
                    .uri(Route.to("/log-ins").at(settings.orderUrl()))
                    .contentType(MediaType.APPLICATION_JSON)
                    .body(attempt)
                    .retrieve()
                    .body(UserView.class));
        } catch (HttpClientErrorException.UnprocessableContent | HttpClientErrorException.NotFound wrong) {
            // An order service of release 1 has no such route, and no people.
            return Optional.empty();
        } catch (RestClientException failure) {
            throw new ServiceDown(orderService, "cannot check the password.");
        }
    }

    /** False if neither service says. Each then still refuses the calls of a person whom it knows to be gone. */
    public boolean hasEnded(Person person, long began) {
        Route route = route(person, began).with("version", person.version());
        return askEither(service -> requireNonNull(
                        quick.get().uri(route.at(service)).retrieve().body(LogInState.class)))
                .map(LogInState::ended)
                .orElse(false);
    }

    /** The service that hears it tells the other. */
    public void end(Person person, long began) {
        askEither(service -> patient.delete()
                .uri(route(person, began).at(service))
                .retrieve()
                .toBodilessEntity());
    }

    /** An order service that hangs is not waited for by every page. */
    private <T> Optional<T> askEither(Function<URI, T> question) {
        boolean ordersFirst = Instant.now().isAfter(ordersFailedAt.plus(SECOND_CHOICE_FOR));
        for (boolean orders : List.of(ordersFirst, !ordersFirst)) {
            try {
                return Optional.of(question.apply(orders ? settings.orderUrl() : settings.deliveryUrl()));
            } catch (RestClientException noAnswer) {
                if (orders) {
                    ordersFailedAt = Instant.now();
                }
            }
        }
        return Optional.empty();
    }

    private static Route route(Person person, long began) {
        return Route.to("/log-ins/{name}/{began}", person.name(), began);
    }
}

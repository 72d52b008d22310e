package dev.waybill.dashboard.services;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;
import org.springframework.web.context.annotation.RequestScope;

/** Lets a page do without a service that is down, and say so. Such a service is asked only once for each page. */
@Component
@RequestScope
public class Outages {

    private final Map<Service, String> sentences = new LinkedHashMap<>();

    public <T> Optional<T> ask(Service service, Function<Service, T> question) {
        if (sentences.containsKey(service)) {
            return Optional.empty();
        }
        try {
            return Optional.of(question.apply(service));
        } catch (ServiceDown down) {
            sentences.put(service, down.getMessage());
            return Optional.empty();
        }
    }

    /** Nothing, if the service is down. */
    public <T> List<T> list(Service service, Function<Service, List<T>> question) {
        return ask(service, question).orElse(List.of());
    }

    public Optional<String> of(Service service) {
        return Optional.ofNullable(sentences.get(service));
    }

    public List<String> sentences() {
        return List.copyOf(sentences.values());
    }
}

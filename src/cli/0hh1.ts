#!/usr/bin/env node
import { main } from './main';

void main('0hh1');
